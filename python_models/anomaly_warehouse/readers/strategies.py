"""The layouts of strategies/: a date and one column of returns a strategy."""

from anomaly_warehouse.readers.own import METADATA, RETURNS

LAYOUTS = [METADATA, RETURNS]
