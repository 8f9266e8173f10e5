"""Memory-mapped arrays."""

import mmap

import numpy as np


def page_in(array: np.ndarray) -> None:
    """Read a byte of each page now, so that no request waits for the disk."""
    array.reshape(-1).view(np.uint8)[:: mmap.PAGESIZE].max()
