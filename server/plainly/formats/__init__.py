"""Finding the prose in text, Markdown and HTML files, and writing changes back around the markup."""
