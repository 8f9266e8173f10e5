"""Fetching, caching and loading models."""
