"""Metrics and reports. Never imported when serving."""
