"""Two-regime Markov switching: fits, tests and walk-forward forecasts."""
