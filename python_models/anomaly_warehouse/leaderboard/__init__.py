"""The backtest leaderboard: what a wider search buys after costs."""
