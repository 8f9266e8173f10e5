"""A file for each kind of sentence change."""
