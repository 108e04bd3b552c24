"""A seeded stock market with known truth, written as ordinary vendor files."""

from anomaly_warehouse.simulation.writing import write_market

__all__ = ["write_market"]
