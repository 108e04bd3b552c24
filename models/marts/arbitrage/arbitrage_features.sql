with features as (
    select
        unnest(cast({{ anomaly_warehouse.arbitrage_feature_names() }} as varchar[]))
            as characteristic,
        cast(1 as bigint) << (
            generate_subscripts({{ anomaly_warehouse.arbitrage_feature_names() }}, 1) - 1
        ) as feature_bit
),

-- Stocks share few patterns of missing features.
patterns as (
    select
        month_end,
        complete_features,
        count(*) as n_stocks
    from {{ ref('arbitrage_histories') }}
    where has_history
    group by month_end, complete_features
),

shares as (
    select
        patterns.month_end,
        features.characteristic,
        sum(patterns.n_stocks) filter (where patterns.complete_features & features.feature_bit > 0)
        / sum(patterns.n_stocks) as covered_share
    from patterns
    cross join features
    group by patterns.month_end, features.characteristic
)

select shares.* from shares
cross join {{ ref('arbitrage_settings') }} as settings
where shares.covered_share >= settings.min_feature_coverage
order by shares.month_end, shares.characteristic
