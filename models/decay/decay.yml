models:
  - name: decay_settings
    description: One row of the study's thresholds and validated settings.
  - name: decay_markets
    description: One row per market and month, with its excess return.
  - name: decay_strategies
    description: One row per base strategy, with its family, its market and the ends of its periods.
  - name: decay_series
    description: One row per dated strategy that has a market, with its returns as a list.
  - name: decay_hedged_returns
    description: One row per dated strategy and month that follows 36 with returns.
  - name: decay_months
    description: One row per base strategy and month with a return, raw and hedged, in its period.
  - name: decay_samples
    description: One row per base strategy, raw and hedged, with each period's mean and Sharpe ratio.
  - name: decay_members
    description: The rows of strategy_decay, and those of the paper's 72 again as family decay_72.
  - name: decay_sorts
    description: One row per sort whose holdings are stored, with its batch and slot in them.
  - name: decay_stock_pools
    description: One row per pool of stocks, with the reason if it is not studied.
  - name: decay_stocks
    description: One row per stock-month that the studied sorts can hold. It looks a month ahead.
  - name: decay_holdings
    description: >
      One row per pool, batch of sorts and stock-month, with the stock's portfolio in each sort of
      the batch, or 0 if it is not ranked. Rows with is_scan are a sort into twenty portfolios.
  - name: decay_holding_measures
    description: One row per stored sort, raw and hedged, with what its in-sample holdings show.
  - name: decay_pool_measures
    description: One row per stored sort, pool and period, raw and hedged, with its Sharpe ratios.
  - name: decay_own_sorts
    description: Like decay_sorts, for own signals.
  - name: decay_own_holdings
    description: Like decay_holdings, for own signals.
  - name: decay_own_holding_measures
    description: Like decay_holding_measures, for own signals.
  - name: decay_own_pool_measures
    description: Like decay_pool_measures, for own signals.
  - name: decay_regional_sharpes
    description: One row per US factor of JKP, region and period, raw and hedged.
  - name: decay_predictor_values
    description: One row per family, replicated strategy and predictor, with its standard score.
  - name: decay_variables
    description: One row per family, replicated strategy and variable that a regression may name.
  - name: decay_panel
    description: One row per family, strategy and month of McLean and Pontiff's regression.
  - name: decay_forecast_inputs
    description: One row per base strategy, unhedged, with what the forecast reads.
