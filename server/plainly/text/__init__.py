"""What every layer passes, and reading text and tables. It imports no other part of Plainly."""
