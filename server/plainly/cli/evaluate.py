"""Measure quality on the data sets in PLAINLY_DATA. With no report named, run them all."""

import argparse

from plainly.cli import parse
from plainly.cli.commands import EVALUATIONS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Each report has its own."""


def run(arguments: argparse.Namespace) -> None:
    for name, command in EVALUATIONS.items():
        print(f"\n== plainly eval {name}: {command.summary}\n", flush=True)
        defaults = parse(["eval", name])
        defaults.run(defaults)
