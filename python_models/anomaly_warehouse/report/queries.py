"""What the page is given of each mart. Every query is named after the mart that it reads."""

MAX_FLAGGED_VALUES = 1_000


def thinned(mart: str, position: str) -> str:
    """Curves are drawn on a log axis: past 32, eight points a doubling, and the last, will do."""
    return f"""
        from {mart}
        qualify {position} <= 32
            or {position} = round(pow(2, round(8 * log2({position})) / 8))
            or {position} = max({position}) over (partition by panel, basis, cost_model, delay_days)
        order by all
    """


def every_row(*marts: str) -> dict[str, str]:
    return {mart: f"from {mart} order by all" for mart in marts}


WHOLE = every_row(
    "build_info",
    "coverage",
    "input_files",
    "evidence_samples",
    "strategies",
    "strategy_scorecard",
    "signal_correlations",
    "signal_information_coefficients",
    "signal_regressions",
    "signal_size_groups",
    "strategy_decay",
    "decay_binned_sharpes",
    "decay_complexity",
    "decay_event_returns",
    "decay_forecast_scores",
    "decay_panel_regressions",
    "decay_pool_sizes",
    "decay_pools",
    "decay_predictor_correlations",
    "decay_predictor_statistics",
    "decay_regressions",
    "decay_replication",
    "decay_summary",
    "leaderboard_autocorrelations",
    "leaderboard_delays",
    "leaderboard_families",
    "leaderboard_headlines",
    "leaderboard_lead_lag",
    "leaderboard_midpoints",
    "leaderboard_overfitting",
    "leaderboard_panels",
    "leaderboard_rules",
    "leaderboard_subpools",
    "meta_performance",
    "meta_significance_counts",
    "regime_forecast_scores",
    "regime_outlook",
    "regime_portfolio_performance",
    "regime_sample_countries",
    "regime_sample_months",
    "arbitrage_eigenvectors",
    "arbitrage_levers",
    "arbitrage_performance",
    "arbitrage_selection",
    "arbitrage_universes",
) | {
    "arbitrage_paths": """
        from arbitrage_paths
        where role in ('strategy', 'selected')
        order by strategy_id, month_end
    """,
    "arbitrage_target_book": """
        from arbitrage_target_book
        qualify row_number() over (
            partition by strategy_id order by abs(target_weight) desc, security_id
        ) <= 50
        order by all
    """,
    "data_quality": f"""
        with numbered as (
            select
                *,
                security_id is not null
                and row_number() over (
                    partition by source, reason order by security_id, date, detail
                ) > {MAX_FLAGGED_VALUES} as is_folded
            from data_quality
        )

        select * exclude (is_folded) from numbered where not is_folded
        union all by name
        select
            source,
            reason,
            action,
            sum(n_rows)::bigint as n_rows,
            count(*) || ' more, listed in marts.data_quality' as detail
        from numbered
        where is_folded
        group by source, reason, action
        order by all
    """,
    "decay_pool_sharpes": """
        select strategy_id, is_hedged, pool, period, home_sharpe, sharpe, adjusted_sharpe
        from decay_pool_sharpes
        where is_headline and is_replicated and discount_ratio is not null and pool <> 'universe'
        order by all
    """,
    "decay_predictors": """
        select strategy_id, is_hedged, in_sample_sharpe, trimmed_sharpe
        from decay_predictors
        where is_replicated
        order by all
    """,
    "leaderboard_picks": """
        from leaderboard_picks
        qualify epoch_start = max(epoch_start) over (
            partition by panel, basis, cost_model, delay_days
        )
        order by all
    """,
    "leaderboard_ranks": thinned("leaderboard_ranks", "rank"),
    "search_width_curves": thinned("search_width_curves", "width"),
}

# Split by strategy, since a tear sheet needs the rows of only one.
BY_STRATEGY = every_row(
    "strategy_performance",
    "strategy_neighbours",
    "decay_forecasts",
    "grs_tests",
    "sort_monotonicity",
) | {
    "strategy_alphas": r"""
        select
            strategy_id, basis, period, factor_model, factor_set, n_months, alpha,
            round(columns('_loading$|^alpha_t_stat$|^r_squared$'), 2)
        from strategy_alphas
        order by all
    """,
    "regime_fits": r"""
        select
            strategy_id, status, status_detail, first_month_end, last_month_end, bootstrap_p_value,
            columns('^(intercept|intercept_t_stat|slope|volatility|stay_probability)_[12]$')
        from regime_fits
        order by all
    """,
}
