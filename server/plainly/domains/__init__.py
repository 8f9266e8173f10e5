"""Glossaries for a field, such as medicine, which supply terms to the shared path."""
