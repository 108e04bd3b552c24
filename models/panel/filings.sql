{{ config(materialized='view') }}

{% set is_markov = anomaly_warehouse.is_paper_comparable('markov') %}

with dated as (
    select
        fundamentals.*,
        cast(fundamentals.period_end + to_months({{ 5 if is_markov else 4 }}) as date) as lagged_on,
        next_days.date as next_trading_day
    from {{ ref('input_fundamentals') }} as fundamentals
    asof left join {{ ref('trading_days') }} as next_days
        on fundamentals.filed_on < next_days.date
),

available as (
    select
        * exclude (lagged_on, next_trading_day),
        case
            -- A statement cannot be filed before its period ends, so such a date is not believed.
            when filed_on is null or filed_on < period_end then lagged_on
            {% if is_markov %}
                when next_trading_day < lagged_on then lagged_on
            {% endif %}
            else next_trading_day
        end as available_on
    from dated
)

select * from available
where available_on is not null
