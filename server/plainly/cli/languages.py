"""List and remove language packs. `plainly train language` makes one."""

import argparse

from plainly.languages import pack_files
from plainly.models.download import megabytes
from plainly.models.installation import size_of
from plainly.text.errors import PlainlyError
from plainly.text.options import ENGLISH


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(code=None)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="show each language, its size and its folder (the default)")
    actions.add_parser("remove", help="delete a pack").add_argument("code", metavar="CODE")


def run(arguments: argparse.Namespace) -> None:
    if arguments.code is not None:
        pack_files.remove_pack(arguments.code)
        print(f"Removed the pack `{pack_files.canonical(arguments.code)}`.")
        return
    print(f"{ENGLISH:11} built in")
    for code in pack_files.pack_codes():
        folder = pack_files.pack_folder(code)
        try:
            words = len(pack_files.Packs().get(code).vocabulary.counts)
            print(f"{code:11} {words:,} words, {megabytes(size_of(folder))}, {folder}")
        except PlainlyError as error:
            print(f"{code:11} can't be used. {error}")
