"""Plainly rewrites hard English in place."""
