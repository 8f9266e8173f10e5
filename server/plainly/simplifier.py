"""The one entry: it owns the models, runs a language's stages, and merges their edits."""

import threading
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from plainly.domains.glossaries import Glossaries
from plainly.languages.english import English
from plainly.languages.language import Language
from plainly.languages.pack_files import Packs, pack_codes
from plainly.languages.trained import TrainedLanguage
from plainly.models.download import Report
from plainly.text.edits import Findings
from plainly.text.errors import InputError
from plainly.text.merging import merge
from plainly.text.options import ENGLISH, GENERAL_DOMAIN, Block, Choice, Options
from plainly.text.result_cache import ResultCache
from plainly.text.results import Explanation, Result, Suggestion
from plainly.text.typography import PlainlySpelt

# Small batches let other threads take their turn at the parser.
_BATCH_CHARACTERS = 2500
_SUGGEST_REACH = 1500  # characters: a long paragraph on each side
_WARM_UP = (
    "They purchased numerous ships, which were constructed by a firm near the estuary prior to the war."
)


class Simplifier:
    """Safe to share between threads. `lite` does without the masked language model, and swaps less.

    `glossary_folder` is read in place of the user's own folder of glossaries.
    """

    def __init__(self, lite: bool = False, glossary_folder: Path | None = None) -> None:
        self.lite = lite
        self._glossaries = Glossaries(glossary_folder)
        self._packs = Packs()
        self._english: English | None = None
        self._loading = threading.Lock()
        self._cache = ResultCache()

    def load(self, report: Report | None = None) -> "Simplifier":
        """Fetch and load the models now, and not on first use."""
        self.english(report)
        self.simplify(_WARM_UP)
        return self

    def english(self, report: Report | None = None) -> English:
        with self._loading:
            self._english = self._english or English.load(self.lite, self._glossaries, report)
            return self._english

    def domains(self) -> list[str]:
        return self._glossaries.names()

    def languages(self) -> list[str]:
        return [ENGLISH, *pack_codes()]

    def simplify(
        self,
        text: str,
        level: str = "B1",
        engine: str = "context",
        domain: str = GENERAL_DOMAIN,
        language: str = ENGLISH,
        words: bool = True,
        split: bool = True,
        known: Collection[str] = (),
        keep: Sequence[tuple[int, int]] = (),
        boundaries: Sequence[int] = (),
        choose: Sequence[Choice] = (),
        about: str = "",
    ) -> Result:
        """One block of text. The arguments are those of POST /v1/simplify."""
        options = Options(level, engine, domain, language, words, split, known, about)
        return self.simplify_blocks([Block(text, keep, boundaries, choose)], options)[0]

    def simplify_blocks(self, blocks: Sequence[Block], options: Options | None = None) -> list[Result]:
        options = options or Options()
        domain, language = self._glossaries.get(options.domain), self._language(options.language)
        settings = self._cache.settings_key(options, (domain.revision, language.revision))
        results = {block: self._cache.get(block, settings) for block in blocks}
        for batch in _batches([block for block, result in results.items() if result is None]):
            for block, explained in zip(batch, _run_stages(language, batch, options), strict=True):
                results[block] = explained.result
                self._cache.put(block, settings, explained.result)
        return [found for block in blocks if (found := results[block])]

    def explain_blocks(self, blocks: Sequence[Block], options: Options | None = None) -> list[Explanation]:
        """Each block's result, with the guard that refused each change that was not made."""
        options = options or Options()
        self._glossaries.get(options.domain)
        language = self._language(options.language)
        return [found for batch in _batches(blocks) for found in _run_stages(language, batch, options)]

    def suggest(
        self,
        text: str,
        start: int,
        end: int,
        level: str = "B1",
        engine: str = "context",
        domain: str = GENERAL_DOMAIN,
        language: str = ENGLISH,
        words: bool = True,
        split: bool = True,
        known: Collection[str] = (),
        about: str = "",
    ) -> Suggestion:
        """Help with the word at [start, end), whatever the reader's level."""
        options = Options(level, engine, domain, language, words, split, known, about)
        self._glossaries.get(domain)
        if not 0 <= start < end <= len(text):
            raise InputError(
                f"`start` and `end` need 0 <= start < end <= {len(text)}, the length of the text."
            )
        offset = max(start - _SUGGEST_REACH, 0)
        plain, reader = PlainlySpelt(Block(text[offset : end + _SUGGEST_REACH])), self._language(language)
        start, end = plain.plain_offset(start - offset), plain.plain_offset(end - offset)
        [passage] = reader.read([plain.block])
        found = reader.suggest(passage, start, end, options) if passage and start < end else Suggestion()
        if found.start is None or found.end is None:
            return found
        start, end = plain.written_span(found.start, found.end)
        return replace(found, start=offset + start, end=offset + end)

    def _language(self, code: str) -> Language:
        return self.english() if code == ENGLISH else TrainedLanguage(self._packs.get(code))


def _run_stages(language: Language, blocks: list[Block], options: Options) -> Iterator[Explanation]:
    spelt = [PlainlySpelt(block) for block in blocks]
    for block, plain, passage in zip(
        blocks, spelt, language.read([each.block for each in spelt]), strict=True
    ):
        if passage is None:
            yield Explanation(Result(block.text), ())
            continue
        found = Findings()
        for stage in language.stages():
            found = stage(passage, options, found)
        result = plain.as_written(merge(passage, found))
        refusals = []
        for refusal in dict.fromkeys(passage.refusals):
            start, end = plain.written_span(refusal.start, refusal.end)
            refusals.append(replace(refusal, start=start, end=end))
        yield Explanation(result, tuple(refusals))


def _batches(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    batch: list[Block] = []
    size = 0
    for block in blocks:
        if batch and size + len(block.text) > _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
        batch.append(block)
        size += len(block.text)
    if batch:
        yield batch
