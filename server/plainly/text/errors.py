"""Errors that a user can act on. Each message names the cause and the fix."""


class PlainlyError(Exception):
    """Something the user can put right. `code` is the stable name that the HTTP API reports."""

    def __init__(self, message: str, code: str = "error") -> None:
        super().__init__(message)
        self.code = code


class InputError(PlainlyError, ValueError):
    """A wrong option, span or file."""

    def __init__(self, message: str, code: str = "invalid_field") -> None:
        super().__init__(message, code)
