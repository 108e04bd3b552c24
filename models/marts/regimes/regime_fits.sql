select
    subjects.strategy_id,
    coalesce(fits.status, 'short') as status,
    case when fits.status is null then 'no returns' else fits.status_detail end as status_detail,
    last_day(fits.month_end - to_months(fits.n_months - 1)) as first_month_end,
    fits.month_end as last_month_end,
    coalesce(fits.n_months, 0) as n_months,
    fits.log_likelihood,
    {% for regime in [1, 2] %}
        {% for name in [
            'intercept', 'slope', 'volatility', 'stay_probability', 'long_run_return'
        ] %}
            fits.{{ name }}_{{ regime }},
            fits.{{ name }}_se_{{ regime }},
        {% endfor %}
        {% for name in ['intercept', 'slope', 'long_run_return'] %}
            fits.{{ name }}_{{ regime }} / fits.{{ name }}_se_{{ regime }}
                as {{ name }}_t_stat_{{ regime }},
        {% endfor %}
    {% endfor %}
    fits.single_regime_log_likelihood,
    2 * (fits.log_likelihood - fits.single_regime_log_likelihood) as likelihood_ratio,
    tests.p_value as bootstrap_p_value,
    tests.n_draws as n_bootstrap_draws,
    fits.paper_p_value as paper_chi_square_p_value,
    fits.lag_order_aic,
    fits.lag_order_bic,
    fits.lag_order_hqic
from {{ ref('regime_subjects') }} as subjects
left join {{ ref('regime_sample_fits') }} as fits on subjects.strategy_id = fits.strategy_id
left join {{ ref('regime_bootstrap_tests') }} as tests on subjects.strategy_id = tests.strategy_id
order by subjects.strategy_id
