{% macro analyst_characteristics() %}
    {{ return([
        {
            'name': 'analyst_count',
            'sql': 'analyst_count',
            'sign': -1,
            'group': 'Analyst coverage',
            'paper': 'Arbel, Carvell and Strebel (1983)',
            'sets': ['frontier_140'],
            'description': "Analysts who forecast this fiscal year's earnings; 0 for a stock left
                out of a month that the input covers.",
        },
        {
            'name': 'analyst_count_change',
            'sql': 'analyst_count - positive(months_ago(analyst_count, 3))',
            'sign': 1,
            'group': 'Analyst coverage',
            'paper': 'Scherbina (2008)',
            'sample': [1982, 2005],
            'sets': ['frontier_140'],
            'description': 'Three-month change in the number of analysts, for stocks that had any.',
        },
        {
            'name': 'forecast_dispersion',
            'sql': 'only_if(ratio(forecast_sd, abs(mean_forecast)), analyst_count >= 2)',
            'sign': -1,
            'group': 'Analyst coverage',
            'paper': 'Diether, Malloy and Scherbina (2002)',
            'sample': [1976, 2000],
            'leg_quantile': 0.2,
            'sets': ['frontier_140'],
            'description': 'Standard deviation of two or more earnings forecasts, over their
                absolute mean.',
        },
        {
            'name': 'forecast_revision',
            'sql': 'ratio(mean_forecast - comparable_forecast, abs(comparable_forecast))',
            'sign': 1,
            'group': 'Analyst coverage',
            'paper': 'Hawkins, Chamberlin and Daniel (1984)',
            'sample': [1975, 1980],
            'leg_quantile': 0.2,
            'sets': ['frontier_140'],
            'description': 'One-month change in the mean forecast for the same fiscal year, over its
                absolute level. Null around a split.',
        },
        {
            'name': 'forecast_earnings_to_price',
            'sql': 'ratio(only_if(mean_forecast, is_free_of_splits), traded_price)',
            'sign': 1,
            'group': 'Analyst coverage',
            'paper': 'Elgers, Lo and Pfeiffer (2001)',
            'sample': [1982, 1998],
            'sets': ['frontier_140'],
            'description': 'Mean forecast of earnings per share, over the share price. Null in the
                month of a split.',
        },
    ]) }}
{% endmacro %}
