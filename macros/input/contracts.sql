{# The columns and types of each vendor-neutral table. models/input/input.yml describes them. #}
{% macro contract(table) %}
    {% set quotes = 'close double, traded_price double, volume double, dollar_volume double,
        market_cap double, bid double, ask double, total_return double' %}
    {% set dates = 'sample_start date, sample_end date, published_on date' %}
    {% set columns = {
        'security_history': 'security_id varchar, valid_from date, ticker varchar, name varchar,
            company_id varchar, exchange varchar, sic_code integer, industry varchar,
            country varchar, is_common_stock boolean',
        'daily_prices': 'security_id varchar, date date, adjusted_close double, open double,
            high double, low double, is_close_ex_dividend boolean, ' ~ quotes,
        'monthly_prices': 'security_id varchar, month_end date, price_date date,
            price_return double, ' ~ quotes,
        'exits': 'security_id varchar, evidence_on date, source varchar, exit_class varchar,
            delisting_return double',
        'fundamentals': 'company_id varchar, frequency varchar, period_end date, filed_on date, '
            ~ (anomaly_warehouse.accounting_items() | join(' double, ')) ~ ' double',
        'company_links': 'security_id varchar, valid_from date, valid_to date, company_id varchar',
        'analysts': 'security_id varchar, date date, fiscal_period_end date,
            analyst_count integer, mean_forecast double, forecast_sd double',
        'pools': 'pool varchar, security_id varchar, valid_from date, valid_to date',
        'library_returns': 'dataset varchar, frequency varchar, weighting varchar, series varchar,
            series_position integer, date date, value double',
        'library_factors': 'factor_model varchar, frequency varchar, date date, factor varchar,
            value double',
        'macro': 'series varchar, date date, value double',
        'strategies': 'strategy_id varchar, source varchar, name varchar, sort_spec varchar,
            anomaly_group varchar, region varchar, factor_set varchar, ' ~ dates,
        'returns': 'strategy_id varchar, month_end date, gross_return double, turnover double,
            cost double, null_reason varchar',
        'published_markets': 'market varchar, month_end date, excess_return double',
        'published_counts': 'strategy_id varchar, month_end date, name varchar, region varchar,
            weighting varchar, n_stocks double',
        'portfolios': 'characteristic varchar, sort_spec varchar, portfolio integer,
            month_end date, size_group integer, n_size_groups integer, leg varchar,
            gross_return double, turnover double, cost double, imputed_spread_share double,
            n_stocks integer',
        'own_returns': 'name varchar, file_stem varchar, date date, frequency varchar,
            value double',
        'own_panels': 'panel varchar, asset varchar, date date, value double, half_spread double',
        'own_signals': 'signal varchar, identifier varchar, known_on date,
            identifier_kind varchar, value double, file_name varchar',
        'own_metadata': 'name varchar, sign integer, n_trials integer,
            stale_after_months integer, bottom_leg_max double, top_leg_min double, ' ~ dates,
        'coverage': 'area varchar, item varchar, is_available boolean, detail varchar',
        'quality': 'source varchar, file_name varchar, reason varchar, action varchar,
            n_rows bigint, security_id varchar, date date, detail varchar',
        'examinations': 'study varchar, subject varchar, settings varchar, first_date date,
            last_date date',
    }[table] %}
    {% set types = {} %}
    {% for column in columns.split(',') %}
        {% do types.update({column.split()[0]: column.split()[1]}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}


{# No rows, in a contract's shape. #}
{% macro no_rows(table) %}
    select
        {% for name, type in anomaly_warehouse.contract(table).items() %}
            cast(null as {{ type }}) as "{{ name }}"{{ ',' if not loop.last }}
        {% endfor %}
    where false
{% endmacro %}


{# The rows of several models in a contract's shape. A column that a model lacks is null. #}
{% macro stack(table, models) %}
    select
        {% for name, type in anomaly_warehouse.contract(table).items() %}
            cast("{{ name }}" as {{ type }}) as "{{ name }}"{{ ',' if not loop.last }}
        {% endfor %}
    from (
        ({{ anomaly_warehouse.no_rows(table) }})
        {% for name in models %}
            union all by name
            select * from {{ ref(name) }}
        {% endfor %}
    ) as stacked
{% endmacro %}


{# An input table: the connectors' rows that were known by the horizon. A monthly row is known
   once the month's last weekday has closed, so it is held against `last_month_end`. Rows in a
   sealed period of `sealed_as` data are withheld. #}
{% macro input_table(table, models, known_on, is_monthly='false', sealed_as=none) %}
    {{ anomaly_warehouse.stack(table, models) }}
    where {{ known_on }} <= case
        when {{ is_monthly }} then (select last_month_end from {{ ref('horizon') }})
        else (select last_date from {{ ref('horizon') }})
    end
    {% if sealed_as %}
        and not {{ anomaly_warehouse.is_sealed(known_on, "'" ~ sealed_as ~ "'") }}
    {% endif %}
{% endmacro %}


{# The few sealed periods are written into the query, so that no row pays for a join. #}
{% macro is_sealed(date, data) %}
    {% set conditions = ['false'] %}
    {% for sample in anomaly_warehouse.rows_of(ref('samples_in_force')) if sample.status == 'sealed' %}
        {% do conditions.append(
            "'%s' in ('all', %s) and %s between date '%s' and date '%s'"
            % (sample.data, data, date, sample.first_date, sample.last_date)
        ) %}
    {% endfor %}
    {{ return('(' ~ conditions | join(' or ') ~ ')') }}
{% endmacro %}
