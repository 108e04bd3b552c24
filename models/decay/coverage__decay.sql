with strategies as (
    select
        count(*) as n_strategies,
        count(*) filter (where is_dated) as n_dated,
        count(*) filter (where is_dated and market is not null) as n_hedged,
        string_agg(distinct family, ', ' order by family) filter (where is_dated and market is null)
            as unhedged_families,
    from {{ ref('decay_strategies') }}
),

ratios as (
    select count(discount_ratio) as n_ratios from {{ ref('strategy_decay') }}
    where not is_hedged
),

holdings as (
    select count(*) as n_sorts from {{ anomaly_warehouse.decay_with_own('sorts') }}
),

predictors as (
    select
        count(log_market_cap_ratio) as n_with_caps,
        count(liquidity) as n_with_liquidity,
    from {{ ref('decay_predictors') }}
    where not is_hedged
),

regions as (
    select
        count(distinct pool) as n_regions,
        count(distinct pool) filter (where n_stocks is not null) as n_counted,
    from {{ ref('decay_regional_sharpes') }}
    where pool != 'usa'
),

forecasts as (
    select
        count(interval_coverage) as n_fitted,
        count(*) filter (where method = 'paper_median') as n_from_paper,
        count(*) filter (where method = 'observed') as n_observed,
        count(null_reason) as n_without,
    from {{ ref('decay_forecasts') }}
)

select
    'decay' as area,
    unnest([  -- noqa: AL03
        {
            'item': 'discount ratios',
            'is_available': ratios.n_ratios > 0,
            'detail': format(
                '{} of {} strategies have a sample end and a publication date. {} of those have a '
                || 'ratio: strategy_decay.null_reason explains the rest.',
                strategies.n_dated, strategies.n_strategies, ratios.n_ratios
            )
        },
        {
            'item': 'market hedge',
            'is_available': strategies.n_hedged > 0,
            'detail': format(
                '{} of {} dated strategies have a market.', strategies.n_hedged, strategies.n_dated
            ) || coalesce(
                ' Raw only, for want of French''s factors or of JKP''s mkt for the region: '
                || strategies.unhedged_families || '.',
                ''
            )
        },
        {
            'item': 'predictors from holdings',
            'is_available': holdings.n_sorts > 0,
            'detail': format(
                '{} dated sorts of the spec {} have {} months of their paper''s sample. {} have '
                || 'market caps and {} dollar volume. Other series have no stored holdings.',
                holdings.n_sorts, settings.sort_spec, settings.min_in_sample_months,
                predictors.n_with_caps, predictors.n_with_liquidity
            )
        },
        {
            'item': 'JKP regions',
            'is_available': regions.n_regions > 0,
            'detail': format(
                '{} regions have US factors of the same weighting to compare with. {} have the '
                || 'stock counts that the simple size adjustment needs. The two-step one needs '
                || 'holdings, which JKP does not publish.',
                regions.n_regions, regions.n_counted
            )
        },
        {
            'item': 'validated forecast',
            'is_available': forecasts.n_fitted > 0,
            'detail': format(
                '{} forecasts are fitted and validated, {} use the paper''s median for want of '
                || 'strategies to fit, and {} are the observed post-publication Sharpe ratio. '
                || '{} strategies have none.',
                forecasts.n_fitted, forecasts.n_from_paper, forecasts.n_observed,
                forecasts.n_without
            )
        }
    ], recursive := true),
from {{ ref('decay_settings') }} as settings
cross join strategies
cross join ratios
cross join holdings
cross join predictors
cross join regions
cross join forecasts
union all
select
    'decay' as area,
    'pool ' || pools.label as item,
    pools.why_left_out is null and holdings.n_sorts > 0 as is_available,
    coalesce(
        'Left out: ' || pools.why_left_out || '.',
        holdings.n_sorts || ' sorts with in-sample returns are repeated in it.'
    ) as detail,
from {{ ref('decay_stock_pools') }} as pools
cross join holdings
