{# Every declaration, with its defaults filled in. docs/characteristics.md describes the form.
   A list's declarations are computed by the family named beside it, unless they name another. #}
{% macro characteristics() %}
    {% set lists = [
        ('returns', anomaly_warehouse.return_characteristics()),
        ('trading', anomaly_warehouse.trading_characteristics()),
        ('exposures', anomaly_warehouse.exposure_characteristics()),
        ('daily_risk', anomaly_warehouse.daily_risk_characteristics()),
        ('daily_trading', anomaly_warehouse.daily_trading_characteristics()),
        ('trend', anomaly_warehouse.trend_characteristics()),
        ('valuation', anomaly_warehouse.value_characteristics()),
        ('annual', anomaly_warehouse.profitability_characteristics()),
        ('annual', anomaly_warehouse.financing_characteristics()),
        ('annual', anomaly_warehouse.investment_characteristics()),
        ('annual', anomaly_warehouse.accrual_characteristics()),
        ('annual', anomaly_warehouse.fundamental_characteristics()),
        ('analysts', anomaly_warehouse.analyst_characteristics()),
        ('cross_section', adapter.dispatch('extra_characteristics', 'anomaly_warehouse')()),
    ] %}
    {% set declarations = [] %}
    {% for family, entries in lists %}
        {% for entry in entries %}
            {% do declarations.append(dict({
                'family': family,
                'formula': entry.get('sql'),
                'paper': none,
                'sample': [none, none],
                'leg_quantile': 0.1,
                'legs': none,
                'sets': [],
            }, **entry)) %}
        {% endfor %}
    {% endfor %}
    {{ return(declarations) }}
{% endmacro %}


{# Users add characteristics by defining duckdb__extra_characteristics, which dbt prefers. #}
{% macro default__extra_characteristics() %}
    {{ return([]) }}
{% endmacro %}


{# The families that are computed from data, each by the model characteristics__<family>, and the
   columns that join it to a stock's month. The last family, cross_section, is built from these. #}
{% macro base_families() %}
    {% set monthly = ['security_id', 'month_index'] %}
    {{ return({
        'returns': monthly,
        'trading': monthly,
        'exposures': monthly,
        'daily_risk': monthly,
        'daily_trading': monthly,
        'trend': monthly,
        'valuation': monthly,
        'analysts': monthly,
        'annual': ['annual_id'],
        'quarterly': ['quarterly_id'],
        'earnings_returns': ['settled_annual_id'],
        'industries': ['narrow_industry_group', 'month_index'],
    }) }}
{% endmacro %}


{# The select list of a family's model. Each column ends with a comma. #}
{% macro family_columns(family) %}
    {%- for entry in anomaly_warehouse.characteristics() if entry.family == family %}
        cast({{ anomaly_warehouse.expand_formula(entry.sql) }} as double) as {{ entry.name }},
    {%- endfor %}
{% endmacro %}


{# Stops the build at the first declaration that is incomplete or contradicts itself. #}
{% macro check_declarations(declarations) %}
    {% set required = ['name', 'sql', 'sign', 'group', 'description'] %}
    {% set optional = ['family', 'formula', 'paper', 'sample', 'leg_quantile', 'legs', 'sets'] %}
    {% set families = anomaly_warehouse.base_families() | list + ['cross_section'] %}
    {% set sets = ['decay_72', 'fnw_62', 'frontier_140'] %}
    {% set taken = ['security_id', 'month_end', 'month_index'] %}
    {% for entry in declarations %}
        {% set rules = [
            (required | reject('in', entry) | list == [], 'needs ' ~ required | join(', ')),
            (
                entry | reject('in', required + optional) | list == [],
                'may only have the keys ' ~ (required + optional) | join(', '),
            ),
            (
                modules.re.fullmatch('[a-z][a-z0-9_]*', entry.get('name', '') | string),
                'needs a name of lower-case letters, digits and underscores',
            ),
            (entry.get('name') not in taken, 'has a name that is already taken'),
            (entry.get('sign') in [1, -1], 'needs a sign of 1 or -1'),
            (entry.family in families, 'needs a family among ' ~ families | join(', ')),
            (entry.sets | reject('in', sets) | list == [], 'may be in ' ~ sets | join(', ')),
            (
                entry.leg_quantile is number and 0 < entry.leg_quantile <= 0.5,
                'needs a leg_quantile above 0 and at most 0.5',
            ),
            (
                entry.sample | length == 2
                    and (none in entry.sample or entry.sample[0] <= entry.sample[1]),
                'needs a sample of [first year, last year]',
            ),
            (
                entry.legs is none or (
                    entry.legs | sort == ['bottom_max', 'top_min']
                    and entry.legs.bottom_max < entry.legs.top_min
                ),
                'needs legs with bottom_max below top_min',
            ),
        ] %}
        {% for holds, remedy in rules if not holds %}
            {{ exceptions.raise_compiler_error(
                'The characteristic ' ~ entry.get('name', entry) ~ ' ' ~ remedy) }}
        {% endfor %}
        {% do taken.append(entry.name) %}
    {% endfor %}
{% endmacro %}
