-- Maps SimFin's quarterly statements to stocks/fundamentals. Run it with DuckDB in the folder
-- that holds the three unzipped files.
copy (
    select
        "Ticker" as ticker,
        "Report Date" as period_end,
        greatest(b."Publish Date", i."Publish Date", c."Publish Date") as filed_on,
        b."Fiscal Period" as frequency,
        b."Currency" as currency,
        -- Amounts and share counts go in millions.
        b."Total Assets" / 1e6 as total_assets,
        b."Total Current Assets" / 1e6 as current_assets,
        b."Cash, Cash Equivalents & Short Term Investments" / 1e6 as cash,
        b."Accounts & Notes Receivable" / 1e6 as receivables,
        b."Inventories" / 1e6 as inventory,
        b."Property, Plant & Equipment, Net" / 1e6 as net_ppe,
        b."Total Liabilities" / 1e6 as total_liabilities,
        b."Total Current Liabilities" / 1e6 as current_liabilities,
        b."Short Term Debt" / 1e6 as short_term_debt,
        b."Long Term Debt" / 1e6 as long_term_debt,
        b."Retained Earnings" / 1e6 as retained_earnings,
        b."Total Equity" / 1e6 as stockholders_equity,
        b."Total Equity" / 1e6 as common_equity,
        i."Revenue" / 1e6 as sales,
        -- SimFin's costs and payments are negative; ours are positive.
        -i."Cost of Revenue" / 1e6 as cost_of_goods,
        -(i."Selling, General & Administrative" + coalesce(i."Research & Development", 0)) / 1e6
            as overhead,
        -i."Research & Development" / 1e6 as research,
        i."Operating Income (Loss)" / 1e6 as operating_income,
        (i."Operating Income (Loss)" + c."Depreciation & Amortization") / 1e6
            as operating_income_before_depreciation,
        -i."Interest Expense, Net" / 1e6 as interest_expense,
        i."Pretax Income (Loss)" / 1e6 as pretax_income,
        -i."Income Tax (Expense) Benefit, Net" / 1e6 as income_tax,
        i."Income (Loss) from Continuing Operations" / 1e6 as earnings,
        i."Net Income" / 1e6 as net_income,
        c."Depreciation & Amortization" / 1e6 as depreciation,
        c."Net Cash from Operating Activities" / 1e6 as operating_cash_flow,
        -c."Change in Fixed Assets & Intangibles" / 1e6 as capital_expenditure,
        -coalesce(c."Dividends Paid", 0) / 1e6 as cash_dividends,
        b."Shares (Basic)" / 1e6 as shares_outstanding,
        -- SimFin has already adjusted its share counts for splits, as Yahoo has its close.
        1 as split_factor
    from 'us-balance-quarterly.csv' as b
    inner join 'us-income-quarterly.csv' as i using ("Ticker", "Report Date")
    inner join 'us-cashflow-quarterly.csv' as c using ("Ticker", "Report Date")
    -- Other currencies need stocks/fx_rates.
    where b."Currency" = 'USD'
) to 'fundamentals.parquet';
