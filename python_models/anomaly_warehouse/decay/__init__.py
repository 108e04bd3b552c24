"""How much of a backtest survives publication, and what predicts the loss."""
