"""The `plainly` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from plainly.cli.commands import PLAINLY, Command
from plainly.models.home import home
from plainly.text.errors import InputError, PlainlyError
from plainly.text.terminal import say
from plainly.web.version import version


def main(words: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0, or 2 for wrong input, or 1 for any other failure."""
    _prepare_streams()
    try:
        arguments = parse(sys.argv[1:] if words is None else words)
        arguments.run(arguments)
    except PlainlyError as error:
        say(f"plainly: {error}")
        return 2 if isinstance(error, InputError) else 1
    except ModuleNotFoundError as error:
        if error.name != "sklearn":
            raise
        say("plainly: refitting shipped weights needs one more library. Run: pip install scikit-learn")
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        say(f"plainly: {error.filename}: {error.strerror}." if error.filename else f"plainly: {error}")
        return 1
    return 0


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="plainly", description=PLAINLY.summary)
    parser.add_argument("--version", action="version", version=f"plainly {version()}")
    _describe(parser, PLAINLY, words)
    return parser.parse_args(words)


def _describe(parser: argparse.ArgumentParser, command: Command, words: Sequence[str]) -> None:
    """Add a command's arguments, and those of the one subcommand that `words` names."""
    if command.module:
        module = import_module(command.module)
        parser.description = module.__doc__
        parser.set_defaults(run=module.run)
        module.add_arguments(parser)
    else:
        parser.set_defaults(run=lambda arguments: parser.print_help())
    if command.subcommands:
        choices = parser.add_subparsers(title="commands", metavar="COMMAND")
        for name, subcommand in command.subcommands.items():
            subparser = choices.add_parser(name, help=subcommand.summary, description=subcommand.summary)
            if name in words[:1]:
                _describe(subparser, subcommand, words[1:])


def _prepare_streams() -> None:
    if sys.stderr is None:  # started at login on Windows, with no console
        home().mkdir(parents=True, exist_ok=True)
        sys.stdout = sys.stderr = (home() / "server.log").open("w", encoding="utf-8")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe cannot encode every character
            stream.reconfigure(errors="backslashreplace")
