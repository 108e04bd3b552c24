"""Arbitrage portfolios: what all characteristics earn together, hedged and after costs."""
