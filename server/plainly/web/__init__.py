"""The HTTP API and the try-it page."""
