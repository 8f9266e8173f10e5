"""Word swaps and hints."""
