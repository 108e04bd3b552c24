{% macro fundamental_characteristics() %}
    {{ return([
        {
            'name': 'piotroski_f_score',
            'sql': 'indicator(earnings > 0)
                + indicator(operating_cash_flow > 0)
                + indicator(change(ratio(earnings, prior_total_assets)) > 0)
                + indicator(operating_cash_flow > earnings)
                + indicator(change(ratio(long_term_debt, total_assets)) < 0)
                + indicator(change(ratio(current_assets, current_liabilities)) > 0)
                + indicator(or_zero(equity_issued) = 0)
                + indicator(change(ratio(gross_profit, sales)) > 0)
                + indicator(change(ratio(sales, prior_total_assets)) > 0)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Piotroski (2000)',
            'sample': [1976, 1996],
            'legs': {'bottom_max': 1, 'top_min': 8},
            'sets': ['decay_72', 'frontier_140'],
            'description': 'How many of nine signs of financial strength hold. The legs are scores
                0-1 and 8-9.',
        },
        {
            'name': 'sales_minus_inventory_growth',
            'sql': 'growth_over_base(sales) - growth_over_base(inventory)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Abarbanell and Bushee (1998)',
            'sample': [1974, 1988],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Growth in sales less growth in inventory, each over its two-year base.',
        },
        {
            'name': 'gross_profit_minus_sales_growth',
            'sql': 'growth_over_base(gross_profit) - growth_over_base(sales)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Abarbanell and Bushee (1998)',
            'sample': [1974, 1988],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Growth in gross profit less growth in sales, each over its two-year
                base.',
        },
        {
            'name': 'gross_profit_minus_sales_growth_1y',
            'sql': 'growth(gross_profit) - growth(sales)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Abarbanell and Bushee (1998)',
            'sample': [1974, 1988],
            'sets': ['fnw_62'],
            'description': 'One-year growth in gross profit less that in sales.',
        },
        {
            'name': 'sales_minus_overhead_growth',
            'sql': 'growth_over_base(sales) - growth_over_base(overhead)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Abarbanell and Bushee (1998)',
            'sample': [1974, 1988],
            'sets': ['frontier_140'],
            'description': 'Growth in sales less growth in overhead, each over its two-year base.',
        },
        {
            'name': 'inventory_to_assets_growth',
            'sql': 'growth(ratio(inventory, total_assets))',
            'sign': -1,
            'group': 'Fundamental analysis',
            'paper': 'Ou and Penman (1989)',
            'sample': [1973, 1983],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'One-year growth in inventory to assets.',
        },
        {
            'name': 'sales_to_cash',
            'sql': 'ratio(sales, cash)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Ou and Penman (1989)',
            'sample': [1973, 1983],
            'sets': ['fnw_62', 'frontier_140'],
            'description': 'Sales over cash and short-term investments.',
        },
        {
            'name': 'asset_turnover_change',
            'sql': 'change(ratio(sales, average_operating_capital))',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Soliman (2008)',
            'sample': [1984, 2002],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'One-year change in sales to average net operating assets.',
        },
        {
            'name': 'profit_margin_change',
            'sql': 'change(ratio(operating_income, sales))',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Soliman (2008)',
            'sample': [1984, 2002],
            'sets': ['frontier_140'],
            'description': 'One-year change in operating margin.',
        },
        {
            'name': 'taxable_to_book_income',
            'sql': 'case
                when earnings > 0 then ratio(current_tax, us_tax_rate * earnings)
                when earnings <= 0 and current_tax > 0 then 1
            end',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Lev and Nissim (2004)',
            'sample': [1973, 2000],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Income implied by current tax at the top US rate, over earnings; 1 if
                tax is due on a loss.',
        },
        {
            'name': 'earnings_surprise',
            'family': 'quarterly',
            'sql': 'surprise(eps_change)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Rendleman, Jones and Latane (1982)',
            'sample': [1971, 1980],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Change in quarterly earnings per share on a year before, standardised by
                the eight changes before it.',
        },
        {
            'name': 'revenue_surprise',
            'family': 'quarterly',
            'sql': 'surprise(sales_per_share_change)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Jegadeesh and Livnat (2006)',
            'sample': [1987, 2003],
            'leg_quantile': 0.2,
            'sets': ['frontier_140'],
            'description': 'Change in quarterly sales per share on a year before, standardised by
                the eight changes before it.',
        },
        {
            'name': 'earnings_and_revenue_surprise',
            'family': 'cross_section',
            'sql': '(percentile_rank(earnings_surprise) + percentile_rank(revenue_surprise)) / 2',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Jegadeesh and Livnat (2006)',
            'sample': [1987, 2003],
            'leg_quantile': 0.2,
            'sets': ['decay_72'],
            'description': 'Mean of the ranks of the earnings and revenue surprises.',
        },
        {
            'name': 'earnings_persistence',
            'sql': 'decade_slope(adjusted_eps, prior_adjusted_eps)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Francis, LaFond, Olsson and Schipper (2004)',
            'sample': [1975, 2001],
            'sets': ['decay_72', 'frontier_140'],
            'description': "Ten-year slope of earnings per share on the year before's.",
        },
        {
            'name': 'earnings_to_cash_flow_volatility',
            'sql': 'ratio(
                decade_sd(ratio(earnings, prior_total_assets)),
                decade_sd(ratio(earnings - accruals, prior_total_assets))
            )',
            'sign': -1,
            'group': 'Fundamental analysis',
            'paper': 'Francis, LaFond, Olsson and Schipper (2004)',
            'sample': [1975, 2001],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Ten-year volatility of earnings over that of cash flow. Low is smooth.',
        },
        {
            'name': 'earnings_value_relevance',
            'family': 'earnings_returns',
            'sql': 'decade_r_squared(fiscal_return, earnings_yield, earnings_change_yield)',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Francis, LaFond, Olsson and Schipper (2004)',
            'sample': [1975, 2001],
            'sets': ['decay_72'],
            'description': 'Ten-year share of the variance of 15-month returns that earnings and
                their change explain.',
        },
        {
            'name': 'earnings_timeliness',
            'family': 'earnings_returns',
            'sql': 'decade_r_squared(
                earnings_yield,
                indicator(fiscal_return < 0),
                fiscal_return,
                indicator(fiscal_return < 0) * fiscal_return
            )',
            'sign': 1,
            'group': 'Fundamental analysis',
            'paper': 'Francis, LaFond, Olsson and Schipper (2004)',
            'sample': [1975, 2001],
            'sets': ['decay_72'],
            'description': 'Ten-year share of the variance of earnings that 15-month gains and
                losses explain.',
        },
        {
            'name': 'total_assets',
            'sql': 'total_assets',
            'sign': -1,
            'group': 'Market frictions and others',
            'paper': 'Freyberger, Neuhierl and Weber (2020)',
            'sample': [1965, 2014],
            'sets': ['fnw_62'],
            'description': 'Total assets, in millions of dollars.',
        },
        {
            'name': 'industry_concentration',
            'family': 'industries',
            'sql': 'only_if(
                avg(herfindahl) over three_years,
                count(herfindahl) over three_years >= 12
            )',
            'formula': 'mean(industry_sum((sales / industry_sum(sales)) ^ 2), 36m); at least 12
                months',
            'sign': -1,
            'group': 'Market frictions and others',
            'paper': 'Hou and Robinson (2006)',
            'sample': [1963, 2001],
            'leg_quantile': 0.2,
            'sets': ['decay_72', 'frontier_140'],
            'description': "Herfindahl index of sales in the stock's three-digit industry, averaged
                over 36 months.",
        },
    ]) }}
{% endmacro %}
