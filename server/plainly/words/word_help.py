"""Gathering help with words: the reader's choices, then the domain's, then the engine's, then hints."""

from dataclasses import replace

from plainly.domains import load_domain
from plainly.english.contractions import full_form
from plainly.lexicon.levels import hardest_easy
from plainly.text.edits import Hint, Swap
from plainly.text.options import LEVELS, Options
from plainly.text.passage import Passage
from plainly.text.results import Candidate, Suggestion
from plainly.text.spans import Spans
from plainly.words.engine import MOST_CANDIDATES, Engine
from plainly.words.finishing import match_capital
from plainly.words.hints import hints_for, meaning_of
from plainly.words.targets import hard_targets, phrase_around, target_at


def help_with_words(
    passage: Passage, chosen: list[Swap], engine: Engine, options: Options
) -> tuple[list[Swap], list[Hint]]:
    found = load_domain(options.domain).find(passage, options)
    taken = Spans((swap.start, swap.end) for swap in chosen)
    swaps = chosen + [swap for swap in found.swaps if not taken.overlaps(swap.start, swap.end)]
    taken = Spans(
        [(swap.start, swap.end) for swap in swaps] + [(hint.start, hint.end) for hint in found.hints]
    )
    protected = Spans(found.protected)
    targets = hard_targets(passage, options.level, options.known, engine.margin)
    targets = [target for target in targets if not taken.overlaps(target.start, target.end)]
    free = [
        target for target in targets if target.may_swap and not protected.overlaps(target.start, target.end)
    ]
    swaps += engine.swaps(free, options)
    swapped = Spans((swap.start, swap.end) for swap in swaps)
    staying = [target for target in targets if target.difficulty >= hardest_easy(options.level)]
    hints = [*found.hints, *hints_for(passage, staying, taken=Spans([*taken, *swapped]))]
    return swaps, sorted(hints, key=lambda hint: hint.start)


def help_with_word(passage: Passage, start: int, end: int, engine: Engine, options: Options) -> Suggestion:
    if spelt_out := full_form(passage.doc, start, end):
        return Suggestion(meaning=spelt_out)
    options = replace(options, level=LEVELS[0], known=())
    found = load_domain(options.domain).find(passage, options)
    target = target_at(passage, start, end)
    suggestion = Suggestion()
    if target:
        suggestion = engine.suggest(target, options)
        is_free = target.may_swap and not Spans(found.protected).overlaps(start, end)
        # A choice replaces exactly the span that was asked about.
        dares = is_free and (target.start, target.end) == (start, end)
        meaning = meaning_of(phrase_around(passage, target) or target)
        suggestion = replace(suggestion, meaning=meaning)
        if not dares:
            suggestion = replace(suggestion, choice=None, offers=())
    for swap in found.swaps:
        if (swap.start, swap.end) == (start, end):
            others = tuple(other for other in suggestion.candidates if other.text != swap.text)
            suggestion = Suggestion((Candidate(swap.text, 1.0), *others), swap.text, swap.text)
        elif swap.start < end and start < swap.end:
            suggestion = replace(suggestion, meaning=swap.text)
    meanings = [hint.meaning for hint in found.hints if hint.start < end and start < hint.end]
    candidates = tuple(
        Candidate(match_capital(candidate.text, passage.text, start, end), round(candidate.confidence, 3))
        for candidate in suggestion.candidates[:MOST_CANDIDATES]
    )
    choice = suggestion.choice and match_capital(suggestion.choice, passage.text, start, end)
    offers = [match_capital(words, passage.text, start, end) for words in suggestion.offers]
    meaning = meanings[0] if meanings else suggestion.meaning
    return Suggestion(candidates, choice, meaning, tuple(offers or filter(None, [choice])))
