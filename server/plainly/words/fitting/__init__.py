"""Putting other words into a word's place, where grammar allows it."""
