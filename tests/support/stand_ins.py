"""Inputs for `rerun` that several tests share."""

PRICE_FAMILIES = [
    f"characteristics__{family}"
    for family in ("returns", "trading", "exposures", "daily_risk", "daily_trading", "trend")
]

# Stands in for French's files: the simulated market's own factors, a little off, and a rate.
MADE_UP_LIBRARY = """
    select
        if(source_model = 'market', 'ff3', source_model) as factor_model, frequency, date, factor,
        0.9 * value + year(date) % 7 * if(frequency = 'daily', 1e-5, 3e-4) as value
    from main.universe_factors
"""
