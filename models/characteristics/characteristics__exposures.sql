{% set regression = anomaly_warehouse.regression %}
{% set three_factors = ['mkt_rf', 'smb', 'hml'] %}

with months as (
    select
        stocks.security_id,
        stocks.month_index,
        stocks.total_return - factors.rf as excess_return,
        factors.mkt_rf,
        factors.smb,
        factors.hml,
        liquidity.published_innovation,
        liquidity.built_innovation
    from {{ ref('security_months') }} as stocks
    left join {{ ref('applied_factors') }} as factors
        on stocks.month_index = factors.month_index and factors.frequency = 'monthly'
    left join {{ ref('liquidity_innovations') }} as liquidity
        on stocks.month_index = liquidity.month_index
),

capm as ({{ regression('months', 'excess_return', ['mkt_rf'], 60, 36) }}),

ff3 as ({{ regression('months', 'excess_return', three_factors, 36, 36) }}),

-- The two series differ in scale, so no window and no month's cross-section mixes them.
published as (
    {{ regression('months', 'excess_return', three_factors + ['published_innovation'], 60, 36) }}
),

months_near_unpublished as (
    select * from months
    where months.month_index + 60 > (  -- noqa: RF03
        select min(liquidity.month_index) from {{ ref('liquidity_innovations') }} as liquidity
        where liquidity.published_innovation is null and liquidity.built_innovation is not null
    )
),

built as (
    {{ regression(
        'months_near_unpublished', 'excess_return', three_factors + ['built_innovation'], 60, 36) }}
),

powers as (
    select
        security_id,
        month_index,
        count(excess_return) over five_years as n_months,
        avg(excess_return * mkt_rf * mkt_rf) over five_years as return_by_market_squared,
        avg(0 * excess_return + mkt_rf * mkt_rf * mkt_rf) over five_years as market_cubed
    from months
    window five_years as ({{ anomaly_warehouse.month_span(59) }})
),

-- Residuals are orthogonal to the market, so its square need not be taken around the mean.
cubes as (
    select
        capm.security_id,
        capm.month_index,
        capm.variation_mkt_rf / powers.n_months as market_variance,
        sqrt(capm.unexplained_after_mkt_rf / powers.n_months) as residual_rms,
        powers.return_by_market_squared
        - capm.intercept * (market_variance + capm.mean_mkt_rf * capm.mean_mkt_rf)
        - capm.slope_mkt_rf * powers.market_cubed as residual_comoment
    from capm
    inner join powers
        on capm.security_id = powers.security_id and capm.month_index = powers.month_index
),

ff3_lags as (
    select
        *,
        unnest(range(month_index - 11, month_index)) as past_month_index
    from ff3
    where residual_sd > 0
),

ff3_residuals as (
    select
        ff3_lags.security_id,
        ff3_lags.month_index,
        {{ anomaly_warehouse.residual('ff3_lags', 'months', 'excess_return', three_factors) }}
            as residual
    from ff3_lags
    inner join months
        on
            ff3_lags.security_id = months.security_id
            and ff3_lags.past_month_index = months.month_index
),

recent_residuals as (
    select
        security_id,
        month_index,
        avg(residual) as mean,
        stddev_samp(residual) as sd
    from ff3_residuals
    group by security_id, month_index
)

select
    months.security_id,
    months.month_index,
    {{ anomaly_warehouse.family_columns('exposures') }}
from months
{{ anomaly_warehouse.join_months(['capm', 'cubes', 'recent_residuals', 'published', 'built']) }}
