{# From regressions of monthly excess returns on factors. #}
{% macro exposure_characteristics() %}
    {{ return([
        {
            'name': 'market_beta_60m',
            'sql': 'capm.slope_mkt_rf',
            'formula': 'slope(total_return - rf, mkt_rf, 60m); at least 36 months',
            'sign': -1,
            'group': 'Low-volatility',
            'paper': 'Fama and MacBeth (1973)',
            'sample': [1935, 1968],
            'sets': ['frontier_140'],
            'description': 'Market beta over five years of monthly returns.',
        },
        {
            'name': 'coskewness',
            'sql': 'ratio(cubes.residual_comoment, cubes.residual_rms * cubes.market_variance)',
            'formula': 'mean(residual(total_return - rf, mkt_rf, 60m) * demean(mkt_rf) ^ 2) /
                (rms(market_residual) * variance(mkt_rf)); at least 36 months',
            'sign': -1,
            'group': 'Skewness',
            'paper': 'Harvey and Siddique (2000)',
            'sample': [1964, 1993],
            'leg_quantile': 0.3,
            'sets': ['frontier_140'],
            'description': 'Standardised covariance of the market-model residual with the squared
                market return.',
        },
        {
            'name': 'residual_momentum',
            'sql': 'ratio(recent_residuals.mean, recent_residuals.sd)',
            'formula': 'mean(residual(total_return - rf, mkt_rf, smb, hml, 36m), 11, 1) /
                sd(same_residuals); all 36 months',
            'sign': 1,
            'group': 'Momentum',
            'paper': 'Blitz, Huij and Martens (2011)',
            'sample': [1930, 2009],
            'sets': ['frontier_140'],
            'description': 'Mean three-factor residual of the past year but the latest month, over
                its standard deviation.',
        },
        {
            'name': 'liquidity_beta',
            'sql': 'case when months.published_innovation is null then built.slope_built_innovation
                else published.slope_published_innovation end',
            'formula': 'slope(total_return - rf, liquidity_shock, mkt_rf, smb, hml, 60m); at least
                36 months',
            'sign': 1,
            'group': 'Liquidity',
            'paper': 'Pastor and Stambaugh (2003)',
            'sample': [1968, 1999],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Loading on the Pastor-Stambaugh liquidity innovation, beside the three
                factors. Their published series, used where it exists, is a full-sample fit.',
        },
    ]) }}
{% endmacro %}
