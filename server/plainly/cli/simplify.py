"""Simplify text, Markdown or HTML, and write the same format to standard output.

Code, links, markup and line ends stay as they are.
"""

import argparse
import codecs
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from plainly.cli import diff
from plainly.cli.explain import explained
from plainly.formats.document import Document, read_document, shared_encoding, simplify_document
from plainly.text.errors import InputError
from plainly.text.options import ENGINES, ENGLISH, LEVELS, Options
from plainly.text.results import Result
from plainly.text.terminal import Progress, say
from plainly.text.user_files import read_bytes
from plainly.web import replies

_STANDARD_INPUT = "-"
_LONG_JOB_CHARACTERS = 20_000  # a few seconds' work


def add_arguments(parser: argparse.ArgumentParser) -> None:
    defaults = Options()
    add = parser.add_argument
    add("files", nargs="*", default=[_STANDARD_INPUT], metavar="FILE", help="default: standard input")
    add("--level", type=str.upper, choices=LEVELS, default=defaults.level, help="default %(default)s")
    add("--engine", choices=ENGINES, default=defaults.engine, help="default %(default)s")
    add("--domain", default=defaults.domain, help="a glossary, such as medical")
    add("--language", default=defaults.language, help="the code of a language pack")
    add("--known", action="append", default=[], metavar="WORDS", help="words to leave, between commas")
    add("--no-split", dest="split", action="store_false", help="leave long and passive sentences")
    add("--no-words", dest="words", action="store_false", help="leave hard words")
    add("--lite", action="store_true", help="run without the masked language model")
    reading = parser.add_mutually_exclusive_group().add_argument
    reading("--format", choices=("text", "markdown", "html"), help="default: by the file's name or content")
    reading("--lines", dest="format", action="store_const", const="lines", help="a line out for each line in")
    writing = parser.add_mutually_exclusive_group().add_argument
    writing(
        "--hints",
        choices=("inline", "list"),
        help="explain the hard words that stay: in brackets after each, or in a list after the text",
    )
    writing("--json", action="store_true", help="print the edits and hints, as the HTTP API gives them")
    writing("--diff", action="store_true", help="print the changed paragraphs, with each change marked")
    writing(
        "--explain",
        action="store_true",
        help="name the rule behind each edit, and the guard behind each refusal",
    )
    add("--color", choices=("auto", "always", "never"), default="auto", help="for --diff")
    add("-o", "--output", type=Path, metavar="FILE", help="write here, not to standard output")


def run(arguments: argparse.Namespace) -> None:
    known = [word for words in arguments.known for word in words.split(",")]
    chosen = {name: getattr(arguments, name) for name in ("level", "engine", "domain", "language")}
    options = Options(**chosen, words=arguments.words, split=arguments.split, known=known)
    # A wrong file is reported before the models load, and before anything is written.
    documents = [(name, _read(name, arguments)) for name in arguments.files]
    if arguments.hints == "list" and not all(document.takes_word_list for _, document in documents):
        raise InputError("Subtitles and --lines have no place for a list of words. Use --hints inline.")
    if arguments.output:
        _check_output(arguments.output, arguments.files)
    is_report = arguments.json or arguments.diff or arguments.explain
    encoding = "utf-8" if is_report else shared_encoding([document for _, document in documents])
    outputs = codecs.iterencode(_outputs(documents, options, arguments), encoding, "xmlcharrefreplace")
    if arguments.output:
        arguments.output.write_bytes(b"".join(outputs))
        return
    for output in outputs:
        sys.stdout.buffer.write(output)
        sys.stdout.buffer.flush()


def _read(name: str, arguments: argparse.Namespace) -> Document:
    if name != _STANDARD_INPUT:
        return read_document(read_bytes(name), name, arguments.language, arguments.format)
    if sys.stdin.isatty():
        say("Type or paste the text, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
    return read_document(sys.stdin.buffer.read(), "The input", arguments.language, arguments.format)


def _check_output(output: Path, inputs: list[str]) -> None:
    """Finds out whether the output can be written, and leaves it as it is."""
    try:
        if not output.parent.is_dir():
            raise InputError(f"The folder {output.parent} does not exist. Give --output another place.")
        if output.is_dir():
            raise InputError(f"{output} is a folder. Give --output the name of a file.")
        if output.is_file():
            if any(_is_input(output, name) for name in inputs):
                raise InputError(
                    f"{output} is the input, and the original would be lost. Give --output a new name."
                )
            output.open("ab").close()
        elif not output.exists():  # a pipe or a device is opened only once, to write
            output.open("ab").close()
            output.resolve().unlink()
    except OSError as error:
        raise InputError(
            f"Could not write {output}: {error.strerror}. Give --output another place."
        ) from error


def _is_input(output: Path, name: str) -> bool:
    if name != _STANDARD_INPUT:
        return output.samefile(name)
    with suppress(OSError):  # standard input need not be a file
        return os.path.samestat(output.stat(), os.fstat(sys.stdin.fileno()))
    return False


def _outputs(
    documents: list[tuple[str, Document]], options: Options, arguments: argparse.Namespace
) -> Iterator[str]:
    from plainly.simplifier import Simplifier

    simplifier = Simplifier(lite=arguments.lite)
    if options.language == ENGLISH:  # a pack needs none of the English models
        with Progress() as progress:
            simplifier.load(progress if sys.stderr.isatty() else _only_downloads)
    for index, (name, document) in enumerate(documents, 1):
        if arguments.explain:
            pairs = zip(document.blocks, simplifier.explain_blocks(document.blocks, options), strict=True)
            yield "".join(f"{explained(block.text, found)}\n\n" for block, found in pairs)
            continue
        results = list(_with_progress(name, document, simplify_document(document, simplifier, options)))
        output = _formatted(document, results, arguments)
        runs_on = index < len(documents) and output and not output.endswith(("\n", "\r"))
        yield output + "\n" if runs_on else output


def _only_downloads(line: str) -> None:
    """A script's log need not hear of every start, but it should show why one is slow."""
    if not line.startswith("Loading"):
        say(line)


def _with_progress(name: str, document: Document, results: Iterator[Result]) -> Iterator[Result]:
    total = sum(len(block.text) for block in document.blocks)
    if total < _LONG_JOB_CHARACTERS or not sys.stderr.isatty():
        yield from results
        return
    label = f"Simplifying {'the input' if name == _STANDARD_INPUT else name}"
    done = 0
    with Progress() as progress:
        progress(f"{label}: 0%")
        for block, result in zip(document.blocks, results, strict=True):
            done += len(block.text)
            progress(f"{label}: {done / total:.0%}")
            yield result


def _formatted(document: Document, results: list[Result], arguments: argparse.Namespace) -> str:
    by_line = document.format == "lines"
    pairs = list(zip(document.blocks, results, strict=True))
    if arguments.json:
        parts = [([block], [result]) for block, result in pairs] if by_line else [(document.blocks, results)]
        lines = [json.dumps(replies.simplified(*part)) for part in parts]
    elif arguments.diff:
        colour = diff.wants_colour(arguments.color) and not (arguments.output and arguments.color == "auto")
        lines = [
            diff.marked(block.text, result, colour) for block, result in pairs if result.edits or by_line
        ]
        if lines and not by_line:
            lines = ["\n\n".join(lines)]
    else:
        return document.rewritten(results, arguments.hints)
    return "".join(f"{line}\n" for line in lines)
