"""The one path by which a swap or a hint gets into a passage: it is guarded, fitted and placed."""

from collections.abc import Callable, Sequence

from plainly.english.capitals import match_capital
from plainly.lexicon.entries import is_short
from plainly.text.edits import READER, Change, Edit, Findings, Hint, Kind, Swap
from plainly.text.passage import Passage
from plainly.text.spans import Spans
from plainly.words.fit import Fit
from plainly.words.fitting.echoes import repeats_neighbours
from plainly.words.fitting.noun_phrase import Place
from plainly.words.fitting.plain_words import without_article
from plainly.words.fitting.term import fit_term
from plainly.words.fitting.wide_swaps import WideSwaps
from plainly.words.guards import Guard, Spot
from plainly.words.supply import Supply, Term

ArticleRule = Callable[[str, Swap], Edit | None]


class Placement:
    """The reader's own choices are placed first. After that, an earlier supply outranks a later one."""

    def __init__(self, passage: Passage, guards: Sequence[Guard], article_rule: ArticleRule | None) -> None:
        self.passage = passage
        self.refuse = passage.refuse
        self.swaps: list[Swap] = []
        self.hints: list[Hint] = []
        self.taken = Spans()
        self._guards, self._article_rule = guards, article_rule
        self._reserved = Spans()
        self._verdicts: dict[tuple[int, int, bool], bool] = {}
        for choice in passage.choose:
            self._place(Swap(choice.start, choice.end, choice.text, READER))

    def may_swap(self, start: int, end: int, rule: str, is_term: bool = False) -> bool:
        """`keep` is left until a swap is placed, so that undoing one swap can't make room for another."""
        if (start, end, is_term) not in self._verdicts:
            spot = Spot(self.passage, start, end, is_term)
            guards = (guard for guard in self._guards if guard.binds_terms or not is_term)
            refusing = next((guard.name for guard in guards if guard.refuses(spot)), None)
            if refusing:
                self.refuse(start, end, rule, refusing)
            self._verdicts[start, end, is_term] = not refusing
        if self._reserved.overlaps(start, end):
            self.refuse(start, end, rule, "glossary")
            return False
        return self._verdicts[start, end, is_term]

    def add(self, supply: Supply) -> None:
        self._add_terms(supply)
        for swap in supply.swaps:
            if self.may_swap(swap.start, swap.end, swap.rule):
                self._place(swap)
        for hint in supply.hints:
            self._explain(hint)
        for start, end in supply.reserved:
            self._reserved.add(start, end)

    def findings(self) -> Findings:
        changes: list[Change] = []
        reached = 0
        for swap in sorted(self.swaps, key=lambda swap: swap.start):
            edit, article = _edit(self.passage.text, swap), self._article(swap)
            if edit.replacement != edit.original:
                changes.append((article, edit) if article and article.start >= reached else (edit,))
            reached = swap.end
        return Findings(tuple(changes), tuple(sorted(self.hints, key=lambda hint: hint.start)))

    def _place(self, swap: Swap) -> None:
        article = self._article(swap)
        if any(self.passage.keep.overlaps(part.start, part.end) for part in (swap, article) if part):
            self.refuse(swap.start, swap.end, swap.rule, "keep")
        elif not self.taken.overlaps(swap.start, swap.end):
            self.swaps.append(swap)
            self.taken.add(swap.start, swap.end)

    def _explain(self, hint: Hint) -> None:
        if hint.meaning and not self.taken.overlaps(hint.start, hint.end):
            self.hints.append(hint)
            self.taken.add(hint.start, hint.end)

    def _article(self, swap: Swap) -> Edit | None:
        return self._article_rule(self.passage.text, swap) if self._article_rule else None

    def _add_terms(self, supply: Supply) -> None:
        fits = [(term, self._fit(term, supply.technical)) for term in supply.terms]
        staying = Spans((term.start, term.end) for term, fitted in fits if not fitted and term.meaning)
        wide = WideSwaps(self.passage, staying)
        for term, fitted in fits:
            if fitted:
                wide.add(term, fitted)
        for swap in wide.finish():
            self._place(swap)
        for term in supply.terms:
            written, gloss = self.passage.text[term.start : term.end], without_article(term.meaning)
            self._explain(
                Hint(term.start, term.end, written, term.meaning, gloss if is_short(gloss) else None)
            )

    def _fit(self, term: Term, technical: Spans) -> Fit | None:
        text, start, end = self.passage.text, term.start, term.end
        if not term.wordings or not self.may_swap(start, end, term.rule, is_term=True):
            return None
        guard = "keep" if self.passage.keep.overlaps(start, end) else "grammar"
        for kind, plain, inflection in term.wordings if guard == "grammar" else ():
            fitted = fit_term(kind, plain, Place(Spot(self.passage, start, end).span, inflection, technical))
            if fitted and fitted.text.lower() != text[start:end].lower():
                if not repeats_neighbours(fitted.text, text, start, end):
                    return fitted
                guard = "echo"
                break
        self.refuse(start, end, term.rule, guard)
        return None


def _edit(text: str, swap: Swap) -> Edit:
    original = text[swap.start : swap.end]
    replacement, *alternatives = (
        match_capital(words, text, swap.start, swap.end) for words in (swap.text, *swap.alternatives)
    )
    kind: Kind = "phrase" if len(original.split()) > 1 else "word"
    confidence = round(float(swap.confidence), 3)
    return Edit(
        swap.start,
        swap.end,
        original,
        replacement,
        kind,
        0,
        confidence,
        (*alternatives,),
        swap.rule,
        swap.sense,
    )
