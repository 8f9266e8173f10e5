"""Splitting long sentences and turning passives."""

from plainly.sentences.loop import restructure

__all__ = ["restructure"]
