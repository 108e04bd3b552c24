anchors:
  - &columns
    - {name: security_id, data_type: varchar, description: "{{ doc('security_id') }}"}
    - {name: month_end, data_type: date, description: "{{ doc('month_end') }}"}
    # Written from the declarations by `python tests/support/catalog_files.py`.
    - {name: abnormal_capital_investment, description: "Capital expenditure to sales, against its mean of the three years before. Needs sales of $10 million."}
    - {name: absolute_operating_accruals, description: "The size of operating accruals, whatever their sign."}
    - {name: accrual_residual_volatility, description: "Ten-year volatility of the working-capital accruals that the cash flows of the same and the two adjoining years do not explain."}
    - {name: altman_z_score, description: "Altman's bankruptcy score. Low is distressed."}
    - {name: amihud_illiquidity, description: "Absolute return per million dollars traded, over the past year."}
    - {name: analyst_count, description: "Analysts who forecast this fiscal year's earnings; 0 for a stock left out of a month that the input covers."}
    - {name: analyst_count_change, description: "Three-month change in the number of analysts, for stocks that had any."}
    - {name: asset_growth, description: "One-year growth in assets."}
    - {name: asset_tangibility, description: "Expected liquidation value of assets, over their book value."}
    - {name: asset_turnover_change, description: "One-year change in sales to average net operating assets."}
    - {name: assets_to_market, description: "Total assets over market value."}
    - {name: book_equity_growth, description: "One-year growth in common equity, if positive in both years."}
    - {name: book_to_market, description: "Book equity, if positive, over market value."}
    - {name: book_to_market_among_high_volatility, description: "Book-to-market, for the fifth of stocks with most idiosyncratic volatility."}
    - {name: book_to_market_among_low_price, description: "Book-to-market, for the fifth of stocks with the lowest share price."}
    - {name: capex_growth_1y, description: "One-year growth in capital expenditure."}
    - {name: capex_growth_2y, description: "Two-year growth in capital expenditure."}
    - {name: capex_to_3y_average, description: "Capital expenditure over its mean of the three years before."}
    - {name: capex_to_assets_growth, description: "One-year growth in capital expenditure to assets."}
    - {name: capital_turnover, description: "Sales over opening assets."}
    - {name: cash_flow_to_liabilities, description: "Earnings plus depreciation, over liabilities."}
    - {name: cash_flow_to_price, description: "Earnings plus depreciation, over market value."}
    - {name: cash_flow_to_price_variance, description: "Variance of cash flow to price over 60 months, at least 24."}
    - {name: cash_productivity, description: "Market value and long-term debt in excess of assets, per dollar of cash."}
    - {name: cash_to_assets, description: "Cash and short-term investments over assets."}
    - {name: composite_debt_issuance, description: "Five-year log growth in debt."}
    - {name: composite_equity_issuance, description: "Five-year growth of market value that returns do not explain."}
    - {name: coskewness, description: "Standardised covariance of the market-model residual with the squared market return."}
    - {name: current_assets_change, description: "Change in current assets, cash included, over average assets."}
    - {name: current_operating_assets_change, description: "Change in current assets other than cash, over average assets."}
    - {name: daily_turnover_volatility, description: "Standard deviation of the daily turnover of the month."}
    - {name: daily_volume_volatility, description: "Standard deviation of the daily volume of the month, in millions of shares as they traded at its end. Null if the source has only adjusted prices."}
    - {name: debt_repayment, description: "Long-term debt repaid, over opening long-term debt."}
    - {name: debt_to_capital, description: "Debt over debt plus equity."}
    - {name: debt_to_market, description: "Debt over market value."}
    - {name: depreciation_to_assets, description: "Depreciation over average assets."}
    - {name: depreciation_to_ppe, description: "Depreciation over net plant."}
    - {name: depreciation_to_ppe_growth, description: "One-year growth in depreciation to net plant."}
    - {name: detrended_turnover, description: "Daily turnover above the market, less its median over the nine months before."}
    - {name: dimson_beta_1m, description: "Market beta over the days of the month, allowing for a one-day delay."}
    - {name: dividend_per_share_change, description: "One-year change in dividends per share, in dollars per share of the latest year."}
    - {name: dividend_yield, description: "Dividends of the past year over market value."}
    - {name: dollar_volume, description: "Log of the millions of dollars traded in the month before the latest."}
    - {name: dollar_volume_to_market_12m, description: "Mean monthly dollar volume of the past year over market value."}
    - {name: dollar_volume_variation, description: "Coefficient of variation of three years of monthly dollar volume."}
    - {name: downside_beta, description: "Market beta over the days of the past year on which the market was below its mean."}
    - {name: earnings_and_revenue_surprise, description: "Mean of the ranks of the earnings and revenue surprises."}
    - {name: earnings_per_share, description: "Earnings per share outstanding, in dollars, on the share count as reported then."}
    - {name: earnings_persistence, description: "Ten-year slope of earnings per share on the year before's."}
    - {name: earnings_surprise, description: "Change in quarterly earnings per share on a year before, standardised by the eight changes before it."}
    - {name: earnings_timeliness, description: "Ten-year share of the variance of earnings that 15-month gains and losses explain."}
    - {name: earnings_to_cash_flow_volatility, description: "Ten-year volatility of earnings over that of cash flow. Low is smooth."}
    - {name: earnings_to_price, description: "Earnings over market value."}
    - {name: earnings_value_relevance, description: "Ten-year share of the variance of 15-month returns that earnings and their change explain."}
    - {name: ebitda_to_enterprise_value, description: "Operating income before depreciation, over market value plus net debt."}
    - {name: employee_growth, description: "Change in employees over their average number."}
    - {name: equity_duration, description: "Years until the average dollar of market value is paid out, from ten years of projected payouts and a perpetuity."}
    - {name: expected_shortfall, description: "Mean loss on the worst 5% of the days of the past year."}
    - {name: firm_age, description: "Months since the first price in the data."}
    - {name: forecast_dispersion, description: "Standard deviation of two or more earnings forecasts, over their absolute mean."}
    - {name: forecast_earnings_to_price, description: "Mean forecast of earnings per share, over the share price. Null in the month of a split."}
    - {name: forecast_revision, description: "One-month change in the mean forecast for the same fiscal year, over its absolute level. Null around a split."}
    - {name: frazzini_pedersen_beta, description: "Five-year correlation of three-day returns with the market, times the ratio of one-year volatilities. Not shrunk."}
    - {name: free_cash_flow_to_book_equity, description: "Cash flow after working capital and capital expenditure, over book equity."}
    - {name: gross_margin, description: "Gross profit over sales."}
    - {name: gross_profit_minus_sales_growth, description: "Growth in gross profit less growth in sales, each over its two-year base."}
    - {name: gross_profit_minus_sales_growth_1y, description: "One-year growth in gross profit less that in sales."}
    - {name: gross_profit_to_assets, description: "Gross profit over assets."}
    - {name: gross_profit_to_book_equity, description: "Gross profit over book equity."}
    - {name: high_low_spread, description: "Full spread estimated from daily highs and lows, floored at zero each day."}
    - {name: idiosyncratic_skewness, description: "Skewness of the daily three-factor residuals of the month."}
    - {name: idiosyncratic_volatility_capm_12m, description: "Standard deviation of a year of daily market-model residuals."}
    - {name: idiosyncratic_volatility_ff3_1m, description: "Standard deviation of the daily three-factor residuals of the month."}
    - {name: industry_adjusted_book_to_market, description: "Book-to-market less its industry mean."}
    - {name: industry_adjusted_capex_growth, description: "Growth of capital expenditure over its two-year base, less the industry mean."}
    - {name: industry_adjusted_cash_flow_to_price, description: "Cash flow to price less its industry mean."}
    - {name: industry_adjusted_market_equity, description: "Market value less the mean of the industry, in millions of dollars."}
    - {name: industry_adjusted_momentum, description: "Momentum less the mean of the industry."}
    - {name: industry_adjusted_profit_margin, description: "Operating margin less its industry mean."}
    - {name: industry_adjusted_reversal_1m, description: "Return over the latest month less the mean of the industry."}
    - {name: industry_adjusted_reversal_60_13, description: "Return over the second to fifth years back, less the mean of the industry."}
    - {name: industry_adjusted_sales_to_assets, description: "Sales to assets less its industry mean."}
    - {name: industry_concentration, description: "Herfindahl index of sales in the stock's three-digit industry, averaged over 36 months."}
    - {name: industry_momentum, description: "Value-weighted return of the industry over the past six months."}
    - {name: industry_price_to_52_week_high, description: "Value-weighted mean over the industry of price to the 52-week high."}
    - {name: intangible_return, description: "The part of the five-year log return that opening book-to-market and the growth of book value do not explain."}
    - {name: inventory_change, description: "Change in inventory over average assets."}
    - {name: inventory_to_assets_growth, description: "One-year growth in inventory to assets."}
    - {name: liabilities_to_market, description: "Total liabilities over market value."}
    - {name: liquidity_beta, description: "Loading on the Pastor-Stambaugh liquidity innovation, beside the three factors. Their published series, used where it exists, is a full-sample fit."}
    - {name: market_beta_60m, description: "Market beta over five years of monthly returns."}
    - {name: market_equity, description: "Market value of the share class, in millions of dollars."}
    - {name: maximum_daily_return, description: "Highest daily return of the month."}
    - {name: minimum_daily_return, description: "Lowest daily return of the month."}
    - {name: momentum_12_2, description: "Return over the past year, skipping the latest month."}
    - {name: momentum_12_7, description: "Return over the first half of the past year."}
    - {name: momentum_6_2, description: "Return over the past six months, skipping the latest."}
    - {name: moving_average_ratio_21d_200d, description: "The 21-day average price over the 200-day one."}
    - {name: moving_average_ratio_50d_200d, description: "The 50-day average price over the 200-day one."}
    - {name: net_debt_to_market, description: "Debt and preferred stock less cash, over market value."}
    - {name: net_external_financing, description: "Cash raised from shareholders and lenders, net of payouts, over assets."}
    - {name: net_operating_asset_turnover, description: "Sales over opening net operating assets."}
    - {name: net_operating_assets, description: "Operating assets less operating liabilities, over opening assets."}
    - {name: net_payout_yield, description: "Dividends and buybacks less share issues, over market value."}
    - {name: noncurrent_operating_liabilities_change, description: "Change in long-term liabilities other than debt, over average assets."}
    - {name: ohlson_o_score, description: "Ohlson's bankruptcy score, without the price deflator. High is distressed."}
    - {name: operating_accruals, description: "Balance-sheet accruals over average assets."}
    - {name: operating_cash_flow_to_assets, description: "Cash from operations over assets."}
    - {name: operating_cash_flow_to_price, description: "Cash from operations over market value."}
    - {name: operating_leverage, description: "Operating costs over assets."}
    - {name: operating_profit_margin, description: "Operating income over sales."}
    - {name: operating_profitability, description: "Gross profit less overhead and interest, over book equity."}
    - {name: other_accruals, description: "Accruals other than depreciation, receivables, inventory and payables, over average assets."}
    - {name: other_month_return_years_2_5, description: "Mean return in the other calendar months, two to five years ago."}
    - {name: payout_yield, description: "Dividends and buybacks over market value."}
    - {name: percent_operating_accruals, description: "Earnings less cash from operations, over absolute earnings."}
    - {name: piotroski_f_score, description: "How many of nine signs of financial strength hold. The legs are scores 0-1 and 8-9."}
    - {name: ppe_and_inventory_investment, description: "Change in plant and inventory over opening assets. Plant is net where the gross figure is missing."}
    - {name: pretax_profit_margin, description: "Income before taxes over sales."}
    - {name: price_delay, description: "Share of the variance explained by the market that comes from its previous four days."}
    - {name: price_to_52_week_high, description: "Price over the highest close of the past year."}
    - {name: price_to_moving_average_200d, description: "Price over its 200-day average."}
    - {name: profit_margin_change, description: "One-year change in operating margin."}
    - {name: quarterly_return_on_assets, description: "The latest quarter's earnings over its opening assets."}
    - {name: quoted_spread, description: "Full closing spread over the midpoint. The high-low estimate where there are no quotes."}
    - {name: receivables_change, description: "Change in receivables over average assets."}
    - {name: recency_of_52_week_high, description: "One less the years between the latest highest close and the last price."}
    - {name: research_to_market, description: "Research expense, if there is any, over market value."}
    - {name: residual_momentum, description: "Mean three-factor residual of the past year but the latest month, over its standard deviation."}
    - {name: return_on_assets, description: "Earnings over opening assets."}
    - {name: return_on_equity, description: "Earnings over opening book equity."}
    - {name: return_on_invested_capital, description: "Operating earnings before interest and taxes, over capital other than cash."}
    - {name: return_on_net_operating_assets, description: "Operating income over opening net operating assets."}
    - {name: revenue_surprise, description: "Change in quarterly sales per share on a year before, standardised by the eight changes before it."}
    - {name: reversal_1m, description: "Return over the latest month."}
    - {name: reversal_1w, description: "Return over the last five trading days of the month."}
    - {name: reversal_36_13, description: "Return over the second and third years back."}
    - {name: reversal_60_13, description: "Return over the second to fifth years back."}
    - {name: sales_growth, description: "One-year growth in sales."}
    - {name: sales_minus_inventory_growth, description: "Growth in sales less growth in inventory, each over its two-year base."}
    - {name: sales_minus_overhead_growth, description: "Growth in sales less growth in overhead, each over its two-year base."}
    - {name: sales_to_assets, description: "Sales over closing assets."}
    - {name: sales_to_cash, description: "Sales over cash and short-term investments."}
    - {name: sales_to_price, description: "Sales over market value."}
    - {name: same_month_return_year_1, description: "Return one year before the month predicted."}
    - {name: same_month_return_years_2_5, description: "Mean return in the calendar month predicted, two to five years ago."}
    - {name: same_month_return_years_6_10, description: "Mean return in the calendar month predicted, six to ten years ago."}
    - {name: share_issuance_12m, description: "Growth of the share count over a year, splits aside."}
    - {name: share_issuance_fiscal_year, description: "Log growth in split-adjusted shares over the fiscal year."}
    - {name: share_price, description: "Price as traded, in dollars. Null if the source has only adjusted prices."}
    - {name: share_turnover_1m, description: "Shares traded in the month over shares outstanding."}
    - {name: share_turnover_variation, description: "Coefficient of variation of three years of monthly turnover."}
    - {name: taxable_to_book_income, description: "Income implied by current tax at the top US rate, over earnings; 1 if tax is due on a loss."}
    - {name: tobins_q, description: "Assets with equity at market value, over assets at book value."}
    - {name: total_assets, description: "Total assets, in millions of dollars."}
    - {name: total_skewness, description: "Skewness of the daily returns of the month."}
    - {name: total_volatility_1m, description: "Standard deviation of the daily excess returns of the month."}
    - {name: unexplained_volume, description: "Daily volume above what the size of returns explained in the month before, in standard deviations."}
    - {name: value_at_risk, description: "Loss at the fifth percentile of five years of monthly returns."}
    - {name: vix_beta, description: "Loading on the daily change of the VIX, in points, beside the market."}
    - {name: volatility_scaled_momentum, description: "Momentum over the standard deviation of the same eleven returns."}
    - {name: volume_trend, description: "Monthly trend of five years of share volume, over its mean."}
    - {name: zero_trading_days_12m, description: "Days without volume in the past year, with ties broken by low turnover."}

models:
  - name: characteristics
    description: >
      One row per stock in the universe and month, with one column per characteristic of
      characteristic_catalog. Known at the close of month_end, so it may only be paired with later
      returns. Null where an input is missing or stale, or the formula is undefined.
    config:
      contract: {enforced: false}
      meta: {known_on: month_end, columns_from_catalog: true}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [security_id, month_end]}
      - anomaly_warehouse.finite
      - anomaly_warehouse.has_catalog_columns
    columns: *columns

  - name: characteristic_ranks
    description: >
      One row per stock in the universe and month, with each characteristic's rank / (N + 1) among
      the N stocks that have it, ties averaged. Low raw values rank low, whatever the sign. Known
      at the close of month_end.
    config:
      contract: {enforced: false}
      meta: {known_on: month_end, columns_from_catalog: true}
    data_tests:
      - anomaly_warehouse.grain:
          arguments: {key: [security_id, month_end]}
      - anomaly_warehouse.finite
      - anomaly_warehouse.has_catalog_columns
    columns: *columns
