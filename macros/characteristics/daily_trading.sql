{# From daily volume, ranges and quotes. Daily turnover divides by the month-end share count. #}
{% macro daily_trading_characteristics() %}
    {{ return([
        {
            'name': 'amihud_illiquidity',
            'sql': 'only_if(years.price_impact / years.n_impact_days, years.n_impact_days >= 120)',
            'formula': 'mean(abs(daily_return) / volume_in_dollars, 12m); at least 120 days with
                volume',
            'sign': 1,
            'group': 'Liquidity',
            'paper': 'Amihud (2002)',
            'sample': [1964, 1997],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Absolute return per million dollars traded, over the past year.',
        },
        {
            'name': 'zero_trading_days_12m',
            'sql': 'only_if((years.n_idle_days + ratio(1, 11000 * years.turnover)) * 252 /
                years.n_turnover_days, years.n_turnover_days >= 120)',
            'formula': '(count(volume = 0, 12m) + 1 / (11000 * sum(volume / shares_outstanding,
                12m))) * 252 / n_days; at least 120 days',
            'sign': 1,
            'group': 'Liquidity',
            'paper': 'Liu (2006)',
            'sample': [1960, 2003],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Days without volume in the past year, with ties broken by low
                turnover.',
        },
        {
            'name': 'high_low_spread',
            'sql': 'months.high_low_estimate',
            'formula': 'mean(max(corwin_schultz(high, low), 0), 1m); at least 12 days',
            'sign': 1,
            'group': 'Liquidity',
            'paper': 'Corwin and Schultz (2012)',
            'sample': [1927, 2006],
            'sets': ['frontier_140'],
            'description': 'Full spread estimated from daily highs and lows, floored at zero each
                day.',
        },
        {
            'name': 'quoted_spread',
            'sql': 'coalesce(months.mean_quoted_spread, months.high_low_estimate)',
            'formula': 'mean(2 * (ask - bid) / (ask + bid), 1m); at least 15 days, or else
                high_low_spread',
            'sign': 1,
            'group': 'Liquidity',
            'paper': 'Chung and Zhang (2014)',
            'sets': ['fnw_62'],
            'description': 'Full closing spread over the midpoint. The high-low estimate where there
                are no quotes.',
        },
        {
            'name': 'daily_turnover_volatility',
            'sql': 'ratio(months.volume_sd, months.shares_outstanding)',
            'formula': 'sd(volume / shares_outstanding, 1m); at least 15 days',
            'sign': -1,
            'group': 'Liquidity',
            'paper': 'Chordia, Subrahmanyam and Anshuman (2001)',
            'sample': [1966, 1995],
            'sets': ['fnw_62'],
            'description': 'Standard deviation of the daily turnover of the month.',
        },
        {
            'name': 'daily_volume_volatility',
            'sql': 'months.volume_sd * ratio(months.close, months.traded_price)',
            'formula': 'sd(volume, 1m); at least 15 days, on the split basis of traded_price',
            'sign': -1,
            'group': 'Liquidity',
            'paper': 'Chordia, Subrahmanyam and Anshuman (2001)',
            'sample': [1966, 1995],
            'sets': ['fnw_62'],
            'description': 'Standard deviation of the daily volume of the month, in millions of
                shares as they traded at its end. Null if the source has only adjusted prices.',
        },
        {
            'name': 'detrended_turnover',
            'sql': 'only_if(abnormal.latest - abnormal.usual, abnormal.n_latest >= 15 and
                abnormal.n_usual >= 90)',
            'formula': 'mean(volume / shares_outstanding - market_turnover, 1m) -
                median(excess_turnover, 9, 1); at least 15 and 90 days',
            'sign': 1,
            'group': 'Liquidity',
            'paper': 'Garfinkel (2009)',
            'sets': ['fnw_62'],
            'description': 'Daily turnover above the market, less its median over the nine months
                before.',
        },
        {
            'name': 'unexplained_volume',
            'sql': 'ratio(this.mean_volume - usual.intercept - usual.slope_gain * this.mean_gain -
                usual.slope_loss * this.mean_loss, usual.residual_sd)',
            'formula': 'mean(volume - fit(volume, max(daily_return, 0), min(daily_return, 0)), 1m) /
                sd(fit_residuals); fitted on the month before, at least 15 days in each',
            'sign': 1,
            'group': 'Liquidity',
            'paper': 'Garfinkel (2009)',
            'sets': ['fnw_62', 'frontier_140'],
            'description': 'Daily volume above what the size of returns explained in the month
                before, in standard deviations.',
        },
    ]) }}
{% endmacro %}
