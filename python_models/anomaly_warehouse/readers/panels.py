"""The layouts of panels/: a date and one column of returns, or of spreads, an asset."""

from anomaly_warehouse.readers.own import METADATA, RETURNS

LAYOUTS = [METADATA, RETURNS]
