"""The one entry: parse once, gather edits, merge them."""

from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from plainly.domains import domain_names, load_domain
from plainly.english.detection import is_english
from plainly.english.frequency import COUNTS_TABLE
from plainly.languages.pack_files import load_pack, pack_codes
from plainly.languages.simplify import simplify_with_pack, suggest_with_pack
from plainly.lexicon.levels import LEVELS_TABLE
from plainly.lexicon.phrases import LEADS_TABLE
from plainly.models.download import Report
from plainly.models.mapped import page_in
from plainly.models.masked_lm import load_masked_model
from plainly.models.masked_lm_build import prepare as prepare_masked_model
from plainly.models.neighbours import load_neighbours
from plainly.models.parsing import PARSER
from plainly.models.word_forms import prepare_word_forms
from plainly.models.wordnet import SENSES_TABLE, WORDS_TABLE
from plainly.sentences import restructure
from plainly.text.edits import Hint, Swap, apply_edits, number_groups
from plainly.text.errors import InputError
from plainly.text.options import ENGLISH, GENERAL_DOMAIN, Block, Choice, Options
from plainly.text.passage import Passage
from plainly.text.result_cache import ResultCache
from plainly.text.results import Result, Suggestion
from plainly.text.spans import Spans
from plainly.text.tables import sorted_table
from plainly.words.engine import Engine
from plainly.words.engines.context import ContextEngine
from plainly.words.engines.light_ls import LightLSEngine
from plainly.words.engines.rule_based import RuleBasedEngine
from plainly.words.finishing import to_changes
from plainly.words.word_help import help_with_word, help_with_words

# Small batches let other threads take their turn at the parser.
_BATCH_CHARACTERS = 2500
_SUGGEST_REACH = 1500
_BIG_TABLES = (SENSES_TABLE, WORDS_TABLE, COUNTS_TABLE, LEVELS_TABLE, LEADS_TABLE)
_WARM_UP = (
    "They purchased numerous ships, which were constructed by a firm near the estuary prior to the war."
)


class Simplifier:
    """Safe to share between threads. `lite` does without the masked language model, and dares less."""

    def __init__(self, lite: bool = False) -> None:
        self.lite = lite
        self._engines: dict[str, Engine] = {
            "context": ContextEngine(lite),
            "light-ls": LightLSEngine(),
            "rule-based": RuleBasedEngine(),
        }
        self._cache = ResultCache()

    def load(self, report: Report | None = None) -> "Simplifier":
        """Fetch and load the models now, and not on first use."""
        vectors = load_neighbours(report).vectors
        prepare_word_forms(report)
        if not self.lite:
            prepare_masked_model(report)
        # Unpacking tables and the masked model mostly frees the interpreter, so it overlaps with spaCy.
        with ThreadPoolExecutor(1) as background:
            loads: list[Future[object]] = [background.submit(sorted_table, name) for name in _BIG_TABLES]
            loads.append(background.submit(page_in, vectors.matrix))
            if not self.lite:
                loads.append(background.submit(load_masked_model))
            PARSER.load(report)
        for load in loads:
            load.result()
        self.simplify(_WARM_UP)
        return self

    def domains(self) -> list[str]:
        return domain_names()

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
    ) -> Result:
        """One block of text. The arguments are those of POST /v1/simplify."""
        options = Options(level, engine, domain, language, words, split, known)
        return self.simplify_blocks([Block(text, keep, boundaries, choose)], options)[0]

    def simplify_blocks(self, blocks: Sequence[Block], options: Options | None = None) -> list[Result]:
        options = options or Options()
        pack = None if options.language == ENGLISH else load_pack(options.language)
        revisions = load_domain(options.domain).revision, pack and pack.revision
        settings = self._cache.settings_key(options, revisions)
        results = {block: self._cache.get(block, settings) for block in blocks}
        for batch in _batches([block for block, result in results.items() if result is None]):
            if pack:
                done = [simplify_with_pack(pack, block, options) for block in batch]
            else:
                done = list(self._simplify_batch(batch, options))
            for block, result in zip(batch, done, strict=True):
                results[block] = result
                self._cache.put(block, settings, result)
        return [found for block in blocks if (found := results[block])]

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
    ) -> Suggestion:
        """Help with the word at [start, end), whatever the reader's level."""
        options = Options(level, engine, domain, language, words, split, known)
        load_domain(domain)
        if not 0 <= start < end <= len(text):
            raise InputError(
                f"`start` and `end` need 0 <= start < end <= {len(text)}, the length of the text."
            )
        offset = max(start - _SUGGEST_REACH, 0)
        block = Block(text[offset : end + _SUGGEST_REACH])
        if language != ENGLISH:
            return suggest_with_pack(load_pack(language), block.text, start - offset, end - offset)
        if not is_english(block.text):
            return Suggestion()
        # The tagger takes every word of a text in capitals for a name. A glossary needs the capitals.
        lowered = block.text.lower()
        is_lowered = block.text.isupper() and len(lowered) == len(block.text) and domain == GENERAL_DOMAIN
        passage = Passage.of(block, PARSER.parse([lowered if is_lowered else block.text])[0])
        found = help_with_word(passage, start - offset, end - offset, self._engines[engine], options)
        return (
            replace(found, choice=None, offers=()) if is_lowered else found
        )  # the word may be a name after all

    def _simplify_batch(self, blocks: list[Block], options: Options) -> Iterator[Result]:
        english = [block for block in blocks if is_english(block.text)]
        docs = dict(zip(english, PARSER.parse([block.text for block in english]), strict=True))
        for block in blocks:
            if block in docs:
                yield self._simplify_passage(Passage.of(block, docs[block]), block.choose, options)
            else:
                yield Result(block.text)

    def _simplify_passage(self, passage: Passage, choose: Sequence[Choice], options: Options) -> Result:
        for sentence in passage.doc.sents:
            if not is_english(passage.text[sentence.start_char : sentence.end_char]):
                passage.literal.add(sentence.start_char, sentence.end_char)
        swaps = [Swap(choice.start, choice.end, choice.text) for choice in choose]
        swaps = [swap for swap in swaps if not passage.keep.overlaps(swap.start, swap.end)]
        hints: list[Hint] = []
        if options.words:
            swaps, hints = help_with_words(passage, swaps, self._engines[options.engine], options)
        changes = to_changes(passage, swaps)
        if options.split:
            changes = restructure(passage, options.level, changes)
        edits = tuple(replace(e, original=passage.text[e.start : e.end]) for e in number_groups(changes))
        edited = Spans((edit.start, edit.end) for edit in edits)
        staying = tuple(hint for hint in hints if not edited.overlaps(hint.start, hint.end))
        return Result(apply_edits(passage.text, edits), edits, staying)


def _batches(blocks: list[Block]) -> Iterator[list[Block]]:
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
