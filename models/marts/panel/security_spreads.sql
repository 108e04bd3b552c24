{{ config(materialized='batched') }}

{% set names = anomaly_warehouse.rows_of(ref('cost_models')) | map(attribute='cost_model') | list %}

{% for name in names or [''] %}
{{ anomaly_warehouse.next_batch() if not loop.first }}
select * from (
    with windowed as (
        select
            months.*,
            models.*,
            sum(months.n_spread_days) over recent as n_days,
            sum(
                case
                    when models.is_floored_daily then months.floored_spread_sum
                    else months.signed_spread_sum
                end
            ) over recent as spread_sum,
            sum(months.edge_moment_sum) over recent
            / nullif(sum(months.edge_weight_sum) over recent, 0) as squared_edge,
            avg(months.daily_dollar_volume) over recent as usual_dollar_volume
        from {{ ref('spread_months') }} as months
        inner join {{ ref('cost_models') }} as models
            on models.cost_model = {{ anomaly_warehouse.text(name) }}
        window recent as (
            partition by months.security_id order by months.month_index
            range between models.window_months - 1 preceding and current row  -- noqa: PRS
        )
    ),

    -- Corwin-Schultz understates the spreads of thinly traded stocks, and EDGE is too noisy for
    -- the rest. A stock whose volume is unknown counts as thin. No thin stock is free to trade, so
    -- there an estimate that is not positive has failed.
    estimated as (
        select
            *,
            coalesce(usual_dollar_volume, 0) < edge_below_dollar_volume as is_thin,
            greatest(
                spread_sum / n_days, case when is_thin then sqrt(greatest(squared_edge, 0)) end
            ) as estimated_spread,
            is_thin and n_days >= min_days and estimated_spread <= 0 as has_failed
        from windowed
    ),

    measured as (
        select
            security_id,
            month_index,
            month_end,
            cost_model,
            is_in_universe,
            size_group,
            is_thin,
            has_failed,
            multiplier * least_spread / 2 as least_half_spread,
            multiplier * coalesce(
                case when is_quote_used then quoted_half_spread end,
                case
                    when n_days >= min_days and not has_failed
                        then greatest(estimated_spread, least_spread) / 2
                end,
                -- Without daily ranges, quotes are all that any model has.
                quoted_half_spread
            ) as half_spread
        from estimated
    ),

    medians as (
        select
            month_index,
            size_group,
            median(half_spread) as half_spread,
            median(half_spread) filter (where is_thin) as thin_half_spread
        from measured
        where is_in_universe
        group by month_index, rollup(size_group)
    )

    select
        measured.security_id,
        measured.month_end,
        measured.cost_model,
        coalesce(
            measured.half_spread,
            -- Peers come first here: an estimate's last value before it fails is near zero.
            case
                when measured.has_failed and market.thin_half_spread is not null
                    then greatest(
                        coalesce(peers.thin_half_spread, market.thin_half_spread),
                        measured.least_half_spread
                    )
            end,
            last_value(measured.half_spread ignore nulls) over (
                partition by measured.security_id order by measured.month_index
            ),
            peers.half_spread,
            market.half_spread
        ) as half_spread,
        measured.half_spread is null as is_imputed
    from measured
    left join medians as peers
        on measured.month_index = peers.month_index and measured.size_group = peers.size_group
    left join medians as market
        on measured.month_index = market.month_index and market.size_group is null
) as spreads
{% endfor %}
