"""Random draws that depend on what they are for, never on the order of the work."""

import hashlib

import numpy as np


def generator(*labels: object) -> np.random.Generator:
    """The same labels give the same stream, in any process."""
    digest = hashlib.sha256("\x1f".join(map(str, labels)).encode()).digest()
    return np.random.default_rng(int.from_bytes(digest[:16]))
