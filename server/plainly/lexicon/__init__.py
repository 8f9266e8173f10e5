"""Senses, levels and phrases, and choosing a sense."""
