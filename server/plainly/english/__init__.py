"""The grammar that every rule shares: one answer to each question."""
