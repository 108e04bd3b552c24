import pytest

from anomaly_warehouse.simulation.batches import batches
from anomaly_warehouse.simulation.market import simulate_market
from anomaly_warehouse.simulation.timeline import Size


@pytest.fixture(scope="session")
def batch():
    """A whole small market, before any vendor's format."""
    [only] = batches(simulate_market(Size(120, 1996, 2013), seed=1))
    return only
