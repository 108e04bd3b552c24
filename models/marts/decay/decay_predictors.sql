select
    decay.strategy_id,
    decay.is_hedged,
    decay.family,
    decay.is_replicated,
    decay.in_sample_sharpe,
    decay.discount_ratio,
    -- In trading days, the scale of the paper's Table 4.
    ln(nullif(21 * holdings.holding_months, 0)) as log_holding_period,
    ln(holdings.market_cap_ratio) as log_market_cap_ratio,
    ln(holdings.short_market_cap_ratio) as log_short_market_cap_ratio,
    -holdings.illiquidity_ratio as liquidity,
    cast(decay.in_sample_t_stat < settings.low_t_stat as integer) as low_t_stat,
    case
        when decay.in_sample_sharpe > 0 and holdings.quantile_sharpe_sd > 1e-12
            then ln(holdings.quantile_sharpe_sd / decay.in_sample_sharpe)
    end as log_quantile_span,
    holdings.best_quantile_sharpe - decay.in_sample_sharpe as best_quantile_gain,
    cast(catalog.n_accounting_items > 2 as integer) as many_accounting_items,
    cast(catalog.n_operations > 2 as integer) as many_operations,
    -sqrt(decay.n_in_sample_months) as short_sample,
    case when holdings.subset_sharpe_sd > 1e-12 then ln(holdings.subset_sharpe_sd) end
        as log_subset_sd,
    decay.in_sample_sharpe - holdings.trimmed_sharpe as top_contributions_loss,
    year(decay.published_on) + (month(decay.published_on) - 12) / 12 as publication_year,
    holdings.holding_months,
    holdings.best_quantile,
    holdings.trimmed_sharpe,
from {{ ref('strategy_decay') }} as decay
cross join {{ ref('decay_settings') }} as settings
left join {{ anomaly_warehouse.decay_with_own('holding_measures') }} as holdings
    on decay.strategy_id = holdings.strategy_id and decay.is_hedged = holdings.is_hedged
left join {{ ref('characteristic_catalog') }} as catalog
    on starts_with(decay.family, 'sort:') and decay.name = catalog.characteristic
where decay.n_in_sample_months >= settings.min_in_sample_months
order by decay.strategy_id, decay.is_hedged
