"""How much of the best of many backtests is luck."""
