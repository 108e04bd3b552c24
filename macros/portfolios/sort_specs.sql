{# A sort spec with its defaults filled in, or an error that names what is wrong with it. #}
{% macro checked_spec(given) %}
    {% set spec = {
        'n_portfolios': none, 'tail_share': none, 'weighting': 'equal', 'breakpoints': 'all',
        'min_price': none, 'min_market_cap': none, 'pool': none, 'size_groups': 1,
        'size_sort': 'independent', 'holding_months': 1, 'hold_share': none, 'cost_model': 'main',
    } %}
    {% for key, value in given.items() if value is not none and value != '' %}
        {% do spec.update({key: value}) %}
    {% endfor %}
    {% for key in ['n_portfolios', 'size_groups', 'holding_months'] if spec[key] is not none %}
        {% do spec.update({key: spec[key] | int}) %}
    {% endfor %}
    {% for key in ['tail_share', 'hold_share'] if spec[key] is not none %}
        {% do spec.update({key: spec[key] | float}) %}
    {% endfor %}
    {% set n = 3 if spec.n_portfolios is none else spec.n_portfolios %}
    {% set leg_share = spec.tail_share or (1 / n if spec.n_portfolios else 0) %}
    {% set rules = {
        'the name takes letters, digits and underscores':
            modules.re.fullmatch('\\w+', spec.get('sort_spec', '')),
        'give n_portfolios or tail_share, not both':
            spec.n_portfolios is none or spec.tail_share is none,
        'n_portfolios is at least 2': n >= 2,
        'size_groups is at least 1, and at most 100 portfolios result':
            spec.size_groups >= 1 and n * spec.size_groups <= 100,
        'tail_share is above 0 and at most 0.5':
            spec.tail_share is none or 0 < spec.tail_share <= 0.5,
        'weighting is equal, value or capped_value':
            spec.weighting in ['equal', 'value', 'capped_value'],
        'breakpoints is all or nyse': spec.breakpoints in ['all', 'nyse'],
        'size_sort is independent or conditional': spec.size_sort in ['independent', 'conditional'],
        'holding_months is from 1 to 60': 1 <= spec.holding_months <= 60,
        'hold_share is wider than a leg and at most 0.5':
            spec.hold_share is none or leg_share < spec.hold_share <= 0.5,
    } %}
    {% for rule, is_met in rules.items() if not is_met %}
        {{ exceptions.raise_compiler_error('Sort spec ' ~ spec.sort_spec ~ ': ' ~ rule) }}
    {% endfor %}
    {% do spec.update({'n': n}) %}
    {{ return(spec) }}
{% endmacro %}


{# Specs that differ only in weighting put each stock in the same portfolio, and share that work. #}
{% macro specs_by_assignment(specs) %}
    {% set groups = {} %}
    {% for given in specs %}
        {% set spec = anomaly_warehouse.checked_spec(given) %}
        {% set key = dict(spec, sort_spec=none, weighting=none) | dictsort | string %}
        {% do groups.setdefault(key, []).append(spec) %}
    {% endfor %}
    {{ return(groups.values() | list) }}
{% endmacro %}


{# The fewest stocks that a portfolio needs to have a return. #}
{% macro min_leg_stocks() -%}
    {{ anomaly_warehouse.bounded_var('min_leg_stocks', 5, 1, 1000) }}
{%- endmacro %}
