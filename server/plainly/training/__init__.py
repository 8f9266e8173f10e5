"""Builds everything under data/. Never imported when serving."""
