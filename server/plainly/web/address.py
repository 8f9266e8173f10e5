"""Where the server listens."""

HOST = "127.0.0.1"
DEFAULT_PORT = 8737
