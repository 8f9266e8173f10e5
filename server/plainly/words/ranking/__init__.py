"""What the engines draw on: synonyms, features and weights."""
