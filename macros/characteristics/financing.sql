{% macro financing_characteristics() %}
    {{ return([
        {
            'name': 'payout_yield',
            'family': 'valuation',
            'sql': 'ratio(
                common_dividends + or_zero(equity_repurchased) + preferred_retired,
                company_market_cap
            )',
            'sign': 1,
            'group': 'Dividends',
            'paper': 'Boudoukh, Michaely, Richardson and Roberts (2007)',
            'sample': [1984, 2003],
            'sets': ['fnw_62', 'frontier_140'],
            'description': 'Dividends and buybacks over market value.',
        },
        {
            'name': 'net_payout_yield',
            'family': 'valuation',
            'sql': 'ratio(
                common_dividends + or_zero(equity_repurchased) - or_zero(equity_issued),
                company_market_cap
            )',
            'sign': 1,
            'group': 'Dividends',
            'paper': 'Boudoukh, Michaely, Richardson and Roberts (2007)',
            'sample': [1984, 2003],
            'sets': ['fnw_62', 'frontier_140'],
            'description': 'Dividends and buybacks less share issues, over market value.',
        },
        {
            'name': 'dividend_per_share_change',
            'sql': 'dividends_per_share - prior(dividends_per_share) * split_adjustment',
            'sign': 1,
            'group': 'Dividends',
            'paper': 'Ou and Penman (1989)',
            'sample': [1973, 1983],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'One-year change in dividends per share, in dollars per share of the
                latest year.',
        },
        {
            'name': 'liabilities_to_market',
            'family': 'valuation',
            'sql': 'ratio(total_liabilities, company_market_cap)',
            'sign': 1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Bhandari (1988)',
            'sample': [1952, 1981],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Total liabilities over market value.',
        },
        {
            'name': 'debt_to_market',
            'family': 'valuation',
            'sql': 'ratio(debt, company_market_cap)',
            'sign': 1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Bhandari (1988)',
            'sample': [1952, 1981],
            'sets': ['fnw_62'],
            'description': 'Debt over market value.',
        },
        {
            'name': 'debt_to_capital',
            'sql': 'ratio(debt, debt + stockholders_equity)',
            'sign': -1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Lewellen (2015)',
            'sets': ['frontier_140'],
            'description': 'Debt over debt plus equity.',
        },
        {
            'name': 'net_debt_to_market',
            'family': 'valuation',
            'sql': 'ratio(debt + or_zero(preferred_stock) - cash, company_market_cap)',
            'sign': -1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Penman, Richardson and Tuna (2007)',
            'sample': [1963, 2001],
            'leg_quantile': 0.2,
            'sets': ['frontier_140'],
            'description': 'Debt and preferred stock less cash, over market value.',
        },
        {
            'name': 'cash_flow_to_liabilities',
            'sql': 'ratio(earnings + depreciation, total_liabilities)',
            'sign': 1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Ou and Penman (1989)',
            'sample': [1973, 1983],
            'sets': ['fnw_62', 'frontier_140'],
            'description': 'Earnings plus depreciation, over liabilities.',
        },
        {
            'name': 'cash_to_assets',
            'sql': 'ratio(cash, total_assets)',
            'sign': 1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Palazzo (2012)',
            'sample': [1972, 2009],
            'sets': ['fnw_62', 'frontier_140'],
            'description': 'Cash and short-term investments over assets.',
        },
        {
            'name': 'debt_repayment',
            'sql': 'ratio(debt_repaid, prior(long_term_debt))',
            'sign': 1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Ou and Penman (1989)',
            'sample': [1973, 1983],
            'sets': ['decay_72', 'frontier_140'],
            'description': 'Long-term debt repaid, over opening long-term debt.',
        },
        {
            'name': 'ohlson_o_score',
            'sql': '-1.32 - 0.407 * ln(total_assets)
                + 6.03 * ratio(total_liabilities, total_assets)
                - 1.43 * ratio(current_assets - current_liabilities, total_assets)
                + 0.076 * ratio(current_liabilities, current_assets)
                - 1.72 * indicator(total_liabilities > total_assets)
                - 2.37 * ratio(net_income, total_assets)
                - 1.83 * ratio(pretax_income + depreciation, total_liabilities)
                + 0.285 * indicator(net_income < 0 and prior(net_income) < 0)
                - 0.521 * ratio(change(net_income), abs(net_income) + abs(prior(net_income)))',
            'sign': -1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Dichev (1998)',
            'sample': [1981, 1995],
            'sets': ['frontier_140'],
            'description': "Ohlson's bankruptcy score, without the price deflator. High is
                distressed.",
        },
        {
            'name': 'altman_z_score',
            'family': 'valuation',
            'sql': '1.2 * ratio(current_assets - current_liabilities, total_assets)
                + 1.4 * ratio(retained_earnings, total_assets)
                + 3.3 * ratio(net_income + or_zero(interest_expense) + income_tax, total_assets)
                + 0.6 * ratio(company_market_cap, total_liabilities)
                + ratio(sales, total_assets)',
            'sign': 1,
            'group': 'Credit risk and indebtedness',
            'paper': 'Dichev (1998)',
            'sample': [1981, 1995],
            'sets': ['frontier_140'],
            'description': "Altman's bankruptcy score. Low is distressed.",
        },
        {
            'name': 'share_issuance_fiscal_year',
            'sql': 'ln(ratio(shares_outstanding, prior(shares_outstanding)) * split_adjustment)',
            'sign': -1,
            'group': 'Issuance',
            'paper': 'Fama and French (2008)',
            'sets': ['fnw_62', 'frontier_140'],
            'description': 'Log growth in split-adjusted shares over the fiscal year.',
        },
        {
            'name': 'composite_debt_issuance',
            'sql': 'ln(ratio(debt, prior(debt, 5)))',
            'sign': -1,
            'group': 'Issuance',
            'paper': 'Lyandres, Sun and Zhang (2008)',
            'sample': [1970, 2005],
            'leg_quantile': 0.333,
            'sets': ['frontier_140'],
            'description': 'Five-year log growth in debt.',
        },
        {
            'name': 'net_external_financing',
            'sql': 'only_if(
                ratio(
                    or_zero(equity_issued) - or_zero(equity_repurchased) - or_zero(cash_dividends)
                    + or_zero(debt_issued) - or_zero(debt_repaid),
                    total_assets
                ),
                coalesce(
                    equity_issued, equity_repurchased, cash_dividends, debt_issued, debt_repaid
                ) is not null
            )',
            'sign': -1,
            'group': 'Issuance',
            'paper': 'Bradshaw, Richardson and Sloan (2006)',
            'sample': [1971, 2000],
            'sets': ['frontier_140'],
            'description': 'Cash raised from shareholders and lenders, net of payouts, over
                assets.',
        },
    ]) }}
{% endmacro %}
