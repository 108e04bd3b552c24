select
    strategy_id,
    basis,
    period,
    factor_model,
    factor_set,
    n_months,
    newey_west_lags,
    alpha,
    alpha_t_stat,
    {% for factor in ['mkt_rf', 'smb', 'hml', 'rmw', 'cma', 'umd'] %}
        {{ factor }} as {{ factor }}_loading,
        {{ factor }}_t_stat,
    {% endfor %}
    r_squared,
from {{ ref('strategy_regressions') }}
order by strategy_id, basis, period, factor_model
