"""A file for each engine. An engine only supplies candidates."""
