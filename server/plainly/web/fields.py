"""Turning a request's bytes into blocks and options. Every refusal names the field at fault."""

import json
from collections.abc import Collection
from typing import Any, TypeVar

from plainly.text.errors import InputError
from plainly.text.options import Block, Choice, Options

MAX_REQUEST_BYTES = 1 << 20
MAX_BLOCKS = 1000
MAX_BLOCK_LENGTH = 50_000
REQUEST_TOO_LARGE = "The request body is over 1 MiB. Send the blocks in several requests."

_OPTIONS = {
    "level": str,
    "engine": str,
    "domain": str,
    "language": str,
    "words": bool,
    "split": bool,
    "known": list,
}
_TYPE_NAMES = {
    str: "a string",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}

T = TypeVar("T")


def simplify_request(body: bytes) -> tuple[list[Block], Options]:
    request = _object(_parse(body), "", required=["blocks"], optional=_OPTIONS)
    blocks = _typed(request["blocks"], list, "blocks")
    if len(blocks) > MAX_BLOCKS:
        raise InputError(
            f"`blocks` has {len(blocks):,} items. Send at most {MAX_BLOCKS:,} in one request.", "too_large"
        )
    options = Options(**_options(request))
    return [_block(block, f"blocks[{index}]") for index, block in enumerate(blocks)], options


def suggest_request(body: bytes) -> tuple[str, int, int, dict[str, Any]]:
    request = _object(_parse(body), "", required=["text", "start", "end"], optional=_OPTIONS)
    text = _text(request["text"], "text")
    start, end = _typed(request["start"], int, "start"), _typed(request["end"], int, "end")
    if not 0 <= start < end <= len(text):
        raise InputError(f"`start` and `end` need 0 <= start < end <= {len(text)}, the length of the text.")
    return text, start, end, _options(request)


def _parse(body: bytes) -> object:
    try:
        return json.loads(body.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        problem = f"byte {error.start} is not UTF-8"
    except json.JSONDecodeError as error:
        problem = f"{error.msg} (line {error.lineno}, column {error.colno})"
    except RecursionError:
        problem = "it is nested too deeply"
    except ValueError:
        problem = "it holds a number that is too long"
    raise InputError(f"The request body must be JSON in UTF-8: {problem}.", "invalid_json")


def _typed(value: object, kind: type[T], path: str) -> T:
    if type(value) is not kind:  # isinstance would take true for a number
        raise InputError(f"{f'`{path}`' if path else 'The request body'} must be {_TYPE_NAMES[kind]}.")
    return value


def _object(value: object, path: str, required: list[str], optional: Collection[str] = ()) -> dict[str, Any]:
    members = _typed(value, dict, path)
    prefix = f"{path}." if path else ""
    for name in members:
        if name not in required and name not in optional:
            missing = "".join(f" `{prefix}{need}` is required." for need in required if need not in members)
            allowed = ", ".join([*required, *optional])
            raise InputError(
                f"`{prefix}{name[:60]}` is not a field. The fields are {allowed}.{missing}", "unknown_field"
            )
    for name in required:
        if name not in members:
            raise InputError(f"`{prefix}{name}` is required.", "missing_field")
    return members


def _items(owner: dict[str, Any], name: str, prefix: str = "") -> list[tuple[object, str]]:
    """Each item of an optional list, with its path."""
    items = _typed(owner.get(name, []), list, prefix + name)
    return [(item, f"{prefix}{name}[{index}]") for index, item in enumerate(items)]


def _options(request: dict[str, Any]) -> dict[str, Any]:
    for word, path in _items(request, "known"):
        _typed(word, str, path)
    return {name: _typed(request[name], kind, name) for name, kind in _OPTIONS.items() if name in request}


def _text(value: object, path: str) -> str:
    text = _typed(value, str, path)
    if len(text) > MAX_BLOCK_LENGTH:
        raise InputError(
            f"`{path}` has {len(text):,} code points. Cut it into parts of at most {MAX_BLOCK_LENGTH:,}.",
            "too_large",
        )
    return text


def _block(value: object, path: str) -> Block:
    block = _object(value, path, required=["text"], optional=["keep", "boundaries", "choose"])
    text = _text(block["text"], f"{path}.text")
    keep = [_span(*item) for item in _items(block, "keep", f"{path}.")]
    boundaries = [_typed(offset, int, at) for offset, at in _items(block, "boundaries", f"{path}.")]
    choose = [_choice(*item) for item in _items(block, "choose", f"{path}.")]
    try:
        return Block(text, keep, boundaries, choose)
    except InputError as error:
        raise InputError(f"In `{path}`: {error}") from error


def _span(value: object, path: str) -> tuple[int, int]:
    if not isinstance(value, list) or len(value) != 2:
        raise InputError(f"`{path}` must be a pair of offsets, [start, end].")
    return _typed(value[0], int, f"{path}[0]"), _typed(value[1], int, f"{path}[1]")


def _choice(value: object, path: str) -> Choice:
    choice = _object(value, path, required=["start", "end", "text"])
    start, end = (_typed(choice[name], int, f"{path}.{name}") for name in ("start", "end"))
    return Choice(start, end, _text(choice["text"], f"{path}.text"))
