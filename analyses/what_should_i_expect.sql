-- Are my own signals and backtests real, and what should I expect of them?
-- Those that pass come first. docs/scorecard.md has the rules; the var sources picks other series.
select
    strategy_id,
    verdict,
    gross_sharpe,
    expected_sharpe,
    expected_sharpe_lower,
    expected_sharpe_upper,
    expected_net_sharpe,
    n_trials,
    nearest_anomaly,
    nearest_correlation
from {{ ref('strategy_scorecard') }}
where
    list_contains(
        string_split({{ anomaly_warehouse.text(var('sources', 'own,signal')) }}, ','), source
    )
order by is_winner desc, expected_sharpe desc nulls last, strategy_id asc
