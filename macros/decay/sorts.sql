{# The long-short sorts in `returns` that are dated in `catalog` and have enough of their sample. #}
{% macro decay_dated_sorts(returns, catalog) %}
    with sorts as (
        select
            months.strategy_id,
            catalog.characteristic,
            catalog.sign,
            catalog.bottom_leg_max,
            catalog.top_leg_min,
            catalog.sample_start,
            catalog.sample_end,
            greatest(catalog.published_on, catalog.sample_end) as unpublished_until,
        from {{ returns }} as months
        inner join {{ ref('decay_settings') }} as settings on months.sort_spec = settings.sort_spec
        inner join {{ catalog }} as catalog on months.characteristic = catalog.characteristic
        where
            catalog.published_on is not null
            and months.month_end <= catalog.sample_end
            and coalesce(months.month_end >= catalog.sample_start, true)
        group by all
        having count(months.gross_return) >= min(settings.min_in_sample_months)
    )

    select
        *,
        {{ anomaly_warehouse.decay_spec().n }} as n_portfolios,
        top_leg_min is not null as is_discrete,
        coalesce({{ anomaly_warehouse.month_index('sample_start') }}, 0) as first_in_sample,
        {{ anomaly_warehouse.month_index('sample_end + 1') }} - 1 as last_in_sample,
        {{ anomaly_warehouse.month_index('unpublished_until + 1') }} - 1 as last_unpublished,
    from sorts
{% endmacro %}


{# The rows of a model of the study, followed by those of its counterpart for own signals. #}
{% macro decay_with_own(name) -%}
    (from {{ ref('decay_' ~ name) }} union all by name from {{ ref('decay_own_' ~ name) }})
{%- endmacro %}
