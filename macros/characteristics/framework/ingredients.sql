{# Quantities that several formulas share, or that a formula needs to lag twice. Each list is a
   sequence of steps, and a formula may lag only the columns of an earlier step. An ingredient
   named like a statement item fills that item's gaps. #}

{% macro item_fallbacks() %}
    {{ return([{
        'stockholders_equity': 'coalesce(stockholders_equity,
            common_equity + or_zero(preferred_stock), total_assets - total_liabilities)',
        'earnings': 'coalesce(earnings, net_income)',
        'net_income': 'coalesce(net_income, earnings)',
        'operating_income':
            'coalesce(operating_income, operating_income_before_depreciation - depreciation, ebit)',
        'common_dividends': 'coalesce(common_dividends, cash_dividends)',
        'cash_dividends': 'coalesce(cash_dividends, common_dividends)',
        'average_shares': 'coalesce(average_shares, shares_outstanding)',
    }, {
        'common_equity': 'coalesce(common_equity, stockholders_equity - or_zero(preferred_stock))',
        'total_liabilities': 'coalesce(total_liabilities,
            total_assets - stockholders_equity - or_zero(minority_interest))',
        'operating_income_before_depreciation':
            'coalesce(operating_income_before_depreciation, operating_income + depreciation)',
        'ebit': 'coalesce(ebit, operating_income)',
        'pretax_income': 'coalesce(pretax_income, earnings + income_tax)',
        'basic_eps': 'coalesce(basic_eps, ratio(earnings, average_shares))',
    }, {
        'adjusted_eps': 'ratio(basic_eps, split_factor)',
    }]) }}
{% endmacro %}


{% macro annual_ingredients() %}
    {{ return(anomaly_warehouse.item_fallbacks() + [{
        'book_equity': 'stockholders_equity + or_zero(deferred_taxes) - coalesce(
            preferred_redemption_value, preferred_liquidating_value, preferred_stock, 0)',
        'debt': 'long_term_debt + or_zero(short_term_debt)',
        'gross_profit': 'sales - cost_of_goods',
        'accruals': 'change(current_assets) - change(cash) - change(current_liabilities)
            + or_zero(change(short_term_debt)) + or_zero(change(taxes_payable)) - depreciation',
        'working_capital_change': 'coalesce(working_capital_change,
            change(current_assets - cash - current_liabilities + or_zero(short_term_debt)))',
        'average_assets': 'average(total_assets)',
        'prior_total_assets': 'prior(total_assets)',
        'prior_adjusted_eps': 'prior(adjusted_eps)',
        'split_adjustment': 'ratio(split_factor, prior(split_factor))',
        'preferred_retired': 'greatest(or_zero(-change(preferred_redemption_value)), 0)',
        'capex_to_sales': 'ratio(capital_expenditure, sales)',
        'capex_growth_over_base': 'growth_over_base(capital_expenditure)',
        'current_tax':
            'coalesce(federal_tax + foreign_tax, income_tax - or_zero(deferred_tax_expense))',
        'us_tax_rate': 'case
            when fiscal_year < 1979 then 0.48e0 when fiscal_year < 1987 then 0.46
            when fiscal_year < 1988 then 0.40 when fiscal_year < 1993 then 0.34
            when fiscal_year < 2018 then 0.35 else 0.21 end',
        'excess_profitability': 'ratio(earnings, prior(common_equity)) - 0.12',
        'excess_growth': 'growth(sales) - 0.06',
    }, {
        'operating_cash_flow': 'coalesce(operating_cash_flow, earnings - accruals)',
        'operating_capital': 'debt + or_zero(minority_interest) + or_zero(preferred_stock)
            + common_equity - cash - or_zero(long_term_investments)',
        'projected_growth': '[0.06 + 0.24 ^ k * excess_growth for k in range(1, 11)]',
    }, {
        'average_operating_capital': 'average(operating_capital)',
        'prior_working_accruals': 'prior(ratio(accruals + depreciation, average_assets))',
        'cash_flow_before': 'ratio(prior(operating_cash_flow, 2), prior(average_assets))',
        'cash_flow_during': 'prior(ratio(operating_cash_flow, average_assets))',
        'cash_flow_after': 'ratio(operating_cash_flow, prior(average_assets))',
        'discounted_payouts': '[
            positive(common_equity)
            * coalesce(list_product([1 + rate for rate in projected_growth[:k-1]]), 1)
            * (0.12 + 0.57 ^ k * excess_profitability - projected_growth[k]) / 1.12 ^ k
            for k in range(1, 11)]',
    }, {
        'payout_value': 'list_sum(discounted_payouts)',
        'timed_payout_value': 'list_sum([k * discounted_payouts[k] for k in range(1, 11)])',
    }]) }}
{% endmacro %}


{% macro quarterly_ingredients() %}
    {{ return(anomaly_warehouse.item_fallbacks() + [{
        'sales_per_share': 'ratio(sales, average_shares * split_factor)',
    }, {
        'eps_change': 'adjusted_eps - prior(adjusted_eps, 4)',
        'sales_per_share_change': 'sales_per_share - prior(sales_per_share, 4)',
    }]) }}
{% endmacro %}


{% macro earnings_return_ingredients() %}
    {{ return([{
        'earnings_yield': 'ratio(earnings, prior(fiscal_market_cap))',
        'earnings_change_yield': 'ratio(change(earnings), prior(fiscal_market_cap))',
    }]) }}
{% endmacro %}


{% macro valuation_ingredients() %}
    {{ return([{
        'log_book_to_market': 'ln(ratio(book_equity, company_market_cap))',
    }, {
        'old_log_book_to_market': 'months_ago(log_book_to_market, 60)',
        'five_year_log_return': 'complete_sum(ln(1 + total_return), 60)',
    }]) }}
{% endmacro %}


{% macro analyst_ingredients() %}
    {{ return([{
        'is_free_of_splits': 'abs(ln(ratio(share_basis, months_ago(share_basis, 1)))) < 0.04',
    }, {
        'comparable_forecast': 'only_if(
            months_ago(mean_forecast, 1),
            fiscal_period_end = months_ago(fiscal_period_end, 1)
            and is_free_of_splits and months_ago(is_free_of_splits, 1))',
    }]) }}
{% endmacro %}


{# The rows of `source` with the ingredients as further columns. #}
{% macro with_ingredients(source, steps) %}
    {%- set items = anomaly_warehouse.accounting_items() -%}
    with step_0 as (select * from {{ source }})
    {%- for step in steps %},

    step_{{ loop.index }} as (
        select
            * {%- for name in step if name in items %}
                {{- ' exclude (' if loop.first }}{{ name }}{{ ')' if loop.last else ', ' }}
            {%- endfor %},
            {%- for name, formula in step.items() %}
            {{ anomaly_warehouse.expand_formula(formula) }} as {{ name }},
            {%- endfor %}
        from step_{{ loop.index0 }}
    )
    {%- endfor %}

    select * from step_{{ steps | length }}
{% endmacro %}
