"""Clinical shorthand that follows a pattern ("82F", "3/7", "q6h")."""

import re
from collections.abc import Callable, Iterator

from plainly.domains.glossary import Entry
from plainly.domains.matching import Match, Pieces
from plainly.english.inflection import inflect
from plainly.english.negation import has_denial

_SEXES = {"f": "woman", "m": "man"}
_CHILDREN = {"f": "girl", "m": "boy"}
_ADULT_AGE = 18  # the legal age in the UK and the US
_PERIODS = {"7": "day", "52": "week", "12": "month", "24": "hour"}
_UNITS = {"h": "hour", "m": "minute", "d": "day", "w": "week"}
_LIMBS = {"lower extremity": "leg", "lower limb": "leg", "upper extremity": "arm", "upper limb": "arm"}
_WINDOW = 40  # characters of context

_OPENS_NOTE = re.compile(r"(?:^|[.:;\n]|\b(?:an?|this|is|pt|patient|pleasant))\s*$", re.I)
_INTRODUCES = re.compile(
    r"\s*(?:$|[,.;]|(?:with|w/|from|who|present|p/w|c/o|h/o|s/p|hx|pmh|admit|refer|brought|biba?|here|seen"
    r"|attend|came|known|on|in|has|had|was|is|found|post|for|bg|b/g)\w*(?!\w*\s+(?:solution|water)))",
    re.I,
)
# "99F" is also a temperature, "16F" a tube's width and "2M" a concentration.
_MEASURES = re.compile(
    r"\b(?:temp\w*|t|tmax|fever\w*|febrile|catheter|foley|sheath|tube|drain|stent)\b", re.I
)
_LEADS_TO_PERIOD = re.compile(
    r"(?:\b(?:for|x|last|past|over|within|next|every)|\b(?:review|r/v|f/u) in)\s*$", re.I
)
_FOLLOWS_PERIOD = re.compile(r"\s*(?:ago|hx|history|h/o|course)\b", re.I)
_ENDS_DOSE = re.compile(r"\b(?:(?:mg|g) od|bd|tds|qds|nocte) $", re.I)
_REPEATED = re.compile(r"\b(?:vomited|fell|fainted|opened|BO) $", re.I)
_SCORES = re.compile(r"\b(?:vision|acuity|va|eyes?|snellen|score[ds]?)\b", re.I)


def clinical_patterns(pieces: Pieces) -> Iterator[Match]:
    text = pieces.text
    for pattern, read in _READERS:
        for found in pattern.finditer(text):
            before = text[max(found.start() - _WINDOW, 0) : found.start()]
            entry = read(found, before, text[found.end() : found.end() + _WINDOW])
            if entry:
                yield Match(found.start(), found.end(), ((entry, ""),))


def _person(age: str, sex: str) -> str:
    return f"{age}-year-old {(_SEXES if int(age) >= _ADULT_AGE else _CHILDREN)[sex[0].lower()]}"


def _age_and_sex(found: re.Match[str], before: str, after: str) -> Entry | None:
    if _OPENS_NOTE.search(before) and _INTRODUCES.match(after) and not _MEASURES.search(before):
        return Entry(found[0], _person(found[1], found[2]), "exact")
    return None


def _age(found: re.Match[str], before: str, after: str) -> Entry:
    if found[2]:
        return Entry(found[0], _person(found[1], found[2]), "exact")
    stands_alone = re.search(r"\b(?:is|was|aged?|now)\s+$", before) and not re.match(r" (?:fe)?male", after)
    return Entry(found[0], f"{found[1]} years old" if stands_alone else f"{found[1]}-year-old", "exact")


def _period(found: re.Match[str], before: str, after: str) -> Entry | None:
    """Only the words around it tell "3/7" from a date or a score."""
    count, unit = found[1], _PERIODS[found[2]]
    period = _counted(count, unit)
    if _SCORES.search(before + after) or found[0] == "24/7":
        return None
    if re.match(r"\s*(?:hx|history|h/o|course)\b", after, re.I):
        return Entry(found[0], f"{count}-{unit}", "exact")
    counts_things = re.match(r"\s*(?:of|days|weeks|months|patients|cases)\b", after)
    booked = re.search(r"\b(?:booked|scheduled|planned|set|arranged|appointment)\b", before, re.I)
    if (_LEADS_TO_PERIOD.search(before) and not counts_things and not booked) or _FOLLOWS_PERIOD.match(after):
        return Entry(found[0], period, "exact")
    if _ENDS_DOSE.search(before) and not counts_things:
        return Entry(found[0], f"for {period}", "exact")
    if (
        unit == "week"
        and re.search(r"\bin $", before)
        and re.match(r"\s*(?:$|[.,;]|(?:if|to|with|for)\b)", after)
    ):
        return Entry(found[0], period, "exact")  # no date has 52
    return Entry(found[0], f"in notes, this can mean {period}; it may also be a date or a score", "hint")


def _short_period(found: re.Match[str], before: str, after: str) -> Entry | None:
    if re.match(r" ago\b", after) or (_LEADS_TO_PERIOD.search(before) and re.match(r"\s*(?:$|[.,;])", after)):
        return Entry(found[0], _counted(found[1], _UNITS[found[2]]), "exact")
    return None


def _counted(count: str, unit: str) -> str:
    return f"{count.replace('-', ' to ')} {unit}" + ("" if count == "1" else "s")


def _times(found: re.Match[str], before: str, after: str) -> Entry | None:
    count, unit = found[1] or found[2], found[3]
    if re.search(r"\d\s*$", before) or not (unit or _REPEATED.search(before)):
        return None
    times = {"1": "once", "2": "twice"}.get(count) or _counted(count, "time")
    return Entry(found[0], f"{times} a {_UNITS[unit[0]]}" if unit else times, "exact")


def _interval(found: re.Match[str], before: str, after: str) -> Entry:
    unit = _UNITS[found[3][0].lower()]
    count = f"{found[1]} to {found[2]}" if found[2] else found[1]
    return Entry(found[0], f"every {unit}" if count == "1" else f"every {count} {unit}s", "exact")


def _duration(found: re.Match[str], before: str, after: str) -> Entry | None:
    if re.search(r"\d\s*$", before):  # "2 x 3 days" multiplies
        return None
    return Entry(found[0], f"for {found[1]}", "exact")


def _both_sides(found: re.Match[str], before: str, after: str) -> Entry | None:
    if has_denial(before):  # "no pain in both knees" would allow pain in one
        return None
    part = _LIMBS.get(found[1].lower(), found[1].lower())
    symptom = "swelling" if found[2].endswith("edema") else found[2]
    return Entry(found[0], f"{symptom} in both {inflect(part, 'NNS')}", "noun")


def _pregnancies(found: re.Match[str], before: str, after: str) -> Entry:
    return Entry(found[0], f"number of pregnancies: {found[1]}; number of births: {found[2]}", "hint")


def _spinal_level(found: re.Match[str], before: str, after: str) -> Entry:
    part = {"C": "neck", "T": "upper or middle back", "L": "lower back"}[found[1]]
    return Entry(found[0], f"a level of the spine, in the {part}", "hint")


_Reader = Callable[[re.Match[str], str, str], Entry | None]
_READERS: tuple[tuple[re.Pattern[str], _Reader], ...] = (
    (re.compile(r"(?<![\w./$£€-])([1-9]\d|10[0-5]) ?([FM])(?![\w/-])"), _age_and_sex),
    (
        re.compile(r"(?<![\w./])(\d{1,3})[ -]?(?i:y/o|yo|y\.o\.|yrs? old)(?: ?([FM]|[fm](?= )))?(?![\w/])"),
        _age,
    ),
    (
        re.compile(
            r"(?<![\w./])([2-9]\d)[ -]year[ -]old (male|female)(?=[,.]| (?:with|who|present|was|is|has))"
        ),
        _age,
    ),
    (re.compile(r"(?<![\w./-])((?:[1-9]-)?[1-9]\d?)/(7|52|12|24)(?![\w/%]|\.\d)"), _period),
    (
        re.compile(r"\bq\.? ?(\d{1,2})(?:-(\d{1,2}))? ?(hours?|hrs?|hrly|h|mins?|days?|weeks?|wks?)\b", re.I),
        _interval,
    ),
    (re.compile(r"(?<![\w.])[x×] ?(\d{1,3})(?= (?:day|week|month|year|hour|wk|yr|hr)s?\b)"), _duration),
    (
        re.compile(
            rf"\b[Bb]ilateral ({'|'.join(_LIMBS)}"
            r"|leg|arm|hand|foot|knee|hip|shoulder|ankle|wrist|elbow|ear|eye)"
            r" (pain|swelling|o?edema|weakness|numbness)\b"
        ),
        _both_sides,
    ),
    (re.compile(r"(?<![\w./-])((?:[1-9]-)?[1-9]\d?)([hdw])(?![\w/-])"), _short_period),
    (
        re.compile(
            r"(?<![\w./-])(?:x ?((?:\d-)?\d\d?)|((?:\d-)?\d\d?) ?x)(?:/(day|week|wk))?"
            r"(?![\w/-]|\.\d| (?:\d|(?:day|week|month|year|hour|wk|yr|hr)s?\b))"
        ),
        _times,
    ),
    (re.compile(r"\bG(\d{1,2}) ?P(\d)\b"), _pregnancies),
    (re.compile(r"\b([CTL])\d{1,2}[-/](?:[LS]\d|C[5-7]|T1[0-2])\b"), _spinal_level),
)
