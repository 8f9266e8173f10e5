"""Turning a request's bytes into blocks and options. Every refusal names the field at fault."""

import json
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from plainly.text.errors import InputError
from plainly.text.options import Block, Choice, Options

MAX_REQUEST_BYTES = 1 << 20  # these three are in shared/openapi.yaml
MAX_BLOCKS = 1000
MAX_BLOCK_LENGTH = 50_000
REQUEST_TOO_LARGE = "The request body is over 1 MiB. Send the blocks in several requests."

_EXPECTED = {
    "string_type": "a string",
    "int_type": "a whole number",
    "bool_type": "true or false",
    "list_type": "a list",
    "model_type": "an object",
}
_LONGEST_NAME = 60  # characters of an unknown field's name that are repeated


def _within_limit(text: str) -> str:
    """pydantic's own `max_length` refuses a lone surrogate, which a page's text may hold."""
    if len(text) > MAX_BLOCK_LENGTH:
        raise ValueError(f"has {len(text):,} code points. Cut it into parts of at most {MAX_BLOCK_LENGTH:,}.")
    return text


Text = Annotated[str, AfterValidator(_within_limit)]
Pair = Annotated[list[int], Field(min_length=2, max_length=2)]


class _Fields(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Choice(_Fields):
    start: int
    end: int
    text: Text


class _Block(_Fields):
    text: Text
    keep: list[Pair] = []
    boundaries: list[int] = []
    choose: list[_Choice] = []


class _Options(_Fields):
    level: str = Options.level
    engine: str = Options.engine
    domain: str = Options.domain
    language: str = Options.language
    words: bool = Options.words
    split: bool = Options.split
    known: list[str] = []
    about: str = ""

    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _Options.model_fields}


class _Simplify(_Options):
    blocks: list[_Block] = Field(max_length=MAX_BLOCKS)


class _Suggest(_Options):
    text: Text
    start: int
    end: int


Request = TypeVar("Request", _Simplify, _Suggest)


def simplify_request(body: bytes) -> tuple[list[Block], Options]:
    request = _checked(_Simplify, body)
    options = Options(**request.options())
    return [_block(block, index) for index, block in enumerate(request.blocks)], options


def suggest_request(body: bytes) -> tuple[str, int, int, dict[str, Any]]:
    request = _checked(_Suggest, body)
    return request.text, request.start, request.end, request.options()


def _block(block: _Block, index: int) -> Block:
    choose = [Choice(choice.start, choice.end, choice.text) for choice in block.choose]
    try:
        return Block(block.text, [(start, end) for start, end in block.keep], block.boundaries, choose)
    except InputError as error:
        raise InputError(f"In `blocks[{index}]`: {error}") from error


def _checked(model: type[Request], body: bytes) -> Request:
    try:
        return model.model_validate(_parse(body))
    except ValidationError as error:
        raise _refusal(model, error.errors(include_url=False)) from None  # its own message quotes the text


def _refusal(model: type[_Fields], problems: list[Any]) -> InputError:
    """A misspelt field is also a missing one, and its spelling is the more useful thing to hear."""
    problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
    kind, place = problem["type"], problem["loc"]
    field = _named(place)
    if kind == "extra_forbidden":
        owner = _Choice if "choose" in place[:-1] else _Block if place[:-1] else model
        lacking = (each["loc"] for each in problems if each["type"] == "missing")
        missing = "".join(f" {_named(other)} is required." for other in lacking if other[:-1] == place[:-1])
        allowed = ", ".join(owner.model_fields)
        return InputError(f"{field} is not a field. The fields are {allowed}.{missing}", "unknown_field")
    if kind == "missing":
        return InputError(f"{field} is required.", "missing_field")
    if kind == "value_error":
        return InputError(f"{field} {problem['ctx']['error']}", "too_large")
    if kind == "too_long" and place == ("blocks",):
        count = len(problem["input"])
        return InputError(
            f"`blocks` has {count:,} items. Send at most {MAX_BLOCKS:,} in one request.", "too_large"
        )
    if place[-2:-1] == ("keep",):
        return InputError(f"{field} must be a pair of offsets, [start, end].")
    return InputError(f"{field} must be {_EXPECTED.get(kind, 'valid Unicode')}.")


def _named(place: tuple[str | int, ...]) -> str:
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:_LONGEST_NAME]}" for part in place)
    return f"`{path[1:]}`" if path else "The request body"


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
