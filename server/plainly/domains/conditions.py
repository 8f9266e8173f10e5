"""Conditions on the words around a term, such as `after: hx, history; not-near: primary`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

PLACES = ("after", "before", "near")
NEAR = 10  # words and marks on each side
_NUMBER, _STOP = "#", "."


@dataclass(frozen=True)
class Condition:
    place: str
    wanted: bool
    words: frozenset[str]
    prefixes: tuple[str, ...]

    def holds(self, words: Sequence[str], first: int, last: int) -> bool:
        """Whether it holds for the term at words[first:last]. The words are in lower case."""
        reach = NEAR if self.place == "near" else 1
        around: list[str] = []
        if self.place != "before":
            around += words[max(first - reach, 0) : first] or [""]
        if self.place != "after":
            around += words[last : last + reach] or [""]
        return any(map(self._names, around)) == self.wanted

    def _names(self, word: str) -> bool:
        if word in self.words or word.startswith(self.prefixes):
            return True
        if word[:1].isdigit():
            return _NUMBER in self.words
        return not word.isalnum() and _STOP in self.words


def parse_context(text: str, groups: Mapping[str, Sequence[str]]) -> tuple[Condition, ...]:
    """`#` is any number, `.` any mark or the edge of the text, `card*` a prefix, `@dose` a group."""
    conditions = []
    for clause in filter(str.strip, text.lower().split(";")):
        name, _, listed = (part.strip() for part in clause.partition(":"))
        place = name.removeprefix("not-")
        words = [word for item in listed.replace(",", " ").split() for word in groups.get(item, [item])]
        if place not in PLACES or not words:
            raise ValueError(
                f"the context {clause.strip()!r} should be `after:`, `before:` or `near:`, then words"
            )
        prefixes = tuple(word[:-1] for word in words if word.endswith("*"))
        conditions.append(Condition(place, place == name, frozenset(words), prefixes))
    return tuple(conditions)
