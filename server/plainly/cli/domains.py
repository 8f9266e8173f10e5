"""List, add and remove domains. A domain is a glossary of hard terms and their plain words."""

import argparse
from pathlib import Path

from plainly.domains import glossary_files
from plainly.domains.glossaries import Glossaries
from plainly.domains.glossary import format_glossary, read_user_glossary
from plainly.text.errors import InputError
from plainly.text.options import GENERAL_DOMAIN
from plainly.text.terminal import own_command


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="show each domain, its size and its file (the default)")
    add = actions.add_parser("add", help="add a glossary: hard terms in one column, plain words in the next")
    add.add_argument("name", metavar="NAME", help="what to call the domain, such as tax-law")
    add.add_argument("file", metavar="FILE", type=Path, help="a TSV or CSV file")
    add.add_argument("--replace", action="store_true", help="replace your glossary of that name")
    add.set_defaults(action=_add)
    remove = actions.add_parser("remove", help="remove one of your glossaries, keeping a backup")
    remove.add_argument("name", metavar="NAME")
    remove.set_defaults(action=_remove)


def run(arguments: argparse.Namespace) -> None:
    arguments.action(arguments)


def _list(arguments: argparse.Namespace) -> None:
    print(f"{GENERAL_DOMAIN:16}no glossary")
    for name in glossary_files.domain_names()[1:]:
        sources = ["built in"] if name in glossary_files.shipped_names() else []
        if name in glossary_files.user_names():
            sources.append(str(glossary_files.glossary_path(name)))
        try:
            entries = Glossaries().get(name).entries
            print(f"{name:15} {len(entries):,} entries, {' and '.join(sources)}")
        except InputError as error:
            print(f"{name:15} can't be used. {error}")


def _add(arguments: argparse.Namespace) -> None:
    glossary_files.check_free(arguments.name, arguments.replace)
    rows = read_user_glossary(arguments.file)
    print(glossary_files.save_glossary(arguments.name, format_glossary(rows), len(rows), arguments.replace))
    print(f"Try it: {own_command()} simplify --domain {arguments.name}")


def _remove(arguments: argparse.Namespace) -> None:
    backup = glossary_files.remove_glossary(arguments.name)
    print(f"Removed your glossary `{arguments.name}`. A copy is kept at {backup}")
