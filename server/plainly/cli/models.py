"""Fetch, list, check and remove the downloaded models. Your own domains and languages are never touched."""

import argparse

from plainly.models import installation
from plainly.models.download import megabytes
from plainly.text.errors import InputError, PlainlyError
from plainly.text.terminal import Progress, own_command


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="show each model and its size (the default)")
    fetch = actions.add_parser("fetch", help="download what is missing or damaged, for later use offline")
    fetch.add_argument("--lite", action="store_true", help="leave out the masked language model")
    fetch.set_defaults(action=_fetch)
    actions.add_parser("check", help="read every file and compare it with its checksum").set_defaults(
        action=_check
    )
    remove = actions.add_parser("remove", help="delete models; they are fetched again when next needed")
    remove.add_argument("names", nargs="*", metavar="NAME", help="as `list` shows them")
    remove.add_argument("--all", action="store_true", help="remove every model")
    remove.set_defaults(action=_remove)


def run(arguments: argparse.Namespace) -> None:
    arguments.action(arguments)


def _list(arguments: argparse.Namespace) -> None:
    folders = installation.installed()
    print(f"Models in {installation.store_folder()}")
    for folder in folders:
        state = "" if installation.is_intact(folder) else "  damaged"
        print(f"  {folder.name:44}{megabytes(installation.size_of(folder)):>10}{state}")
    if not folders:
        print(f"  None yet. `{own_command()} models fetch` downloads them.")


def _fetch(arguments: argparse.Namespace) -> None:
    from plainly.simplifier import Simplifier

    with Progress() as report:
        for folder in _damaged():
            report(f"The model {folder} is damaged, so it is fetched again.")
            installation.remove(folder)
        Simplifier(lite=arguments.lite).load(report)
    _list(arguments)


def _damaged() -> list[str]:
    return [
        folder.name
        for folder in installation.installed()
        if not installation.is_intact(folder, thorough=True)
    ]


def _check(arguments: argparse.Namespace) -> None:
    if damaged := _damaged():
        raise PlainlyError(f"Damaged: {', '.join(damaged)}. `{own_command()} models fetch` repairs that.")
    print(f"Models checked: {len(installation.installed())}. None is damaged.")


def _remove(arguments: argparse.Namespace) -> None:
    if not arguments.all and not arguments.names:
        raise InputError(f"Name the models to remove, or give --all. `{own_command()} models` lists them.")
    for name in [folder.name for folder in installation.installed()] if arguments.all else arguments.names:
        installation.remove(name)
        print(f"Removed {name}")
