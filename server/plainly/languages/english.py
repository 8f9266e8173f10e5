"""English: its stages, and the models that they use."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace

from plainly.domains.glossaries import Glossaries
from plainly.english.articles import article_edit
from plainly.english.capitals import in_ordinary_case
from plainly.english.contractions import full_form
from plainly.english.detection import is_english
from plainly.english.frequency import COUNTS_TABLE
from plainly.languages.language import Stage
from plainly.lexicon.choosing import SenseChooser, load_sense_weights
from plainly.lexicon.entries import load_lexicon
from plainly.lexicon.fixed_terms import TITLES_TABLE
from plainly.lexicon.levels import LEVELS_TABLE, hardest_easy
from plainly.lexicon.portraits import load_portraits
from plainly.models.download import Report
from plainly.models.loaded import Models
from plainly.models.wordnet import SENSES_TABLE, WORDS_TABLE
from plainly.sentences import restructure
from plainly.text.edits import Findings
from plainly.text.options import LEVELS, Block, Options
from plainly.text.passage import Passage
from plainly.text.results import Suggestion
from plainly.text.spans import Spans
from plainly.text.tables import sorted_table
from plainly.words import guards
from plainly.words.engine import Engine
from plainly.words.engines.context import ContextEngine
from plainly.words.engines.light_ls import LightLSEngine
from plainly.words.engines.rule_based import RuleBasedEngine
from plainly.words.hints import hint_for, hints_for
from plainly.words.placement import Placement
from plainly.words.ranking.dictionaries import Dictionaries
from plainly.words.ranking.english import EnglishRanking
from plainly.words.ranking.synonyms import Synonyms
from plainly.words.ranking.weights import Weights, load_weights
from plainly.words.suggestions import only_candidates, with_capitals, with_glossary, with_hint
from plainly.words.supply import Supply
from plainly.words.targets import Targets

_BIG_TABLES = (SENSES_TABLE, WORDS_TABLE, COUNTS_TABLE, LEVELS_TABLE, TITLES_TABLE)


class English:
    revision = 0

    def __init__(self, models: Models, glossaries: Glossaries, weights: Weights) -> None:
        self.models, self._glossaries = models, glossaries
        self.ranking = EnglishRanking(models.neighbours)
        self.chooser = SenseChooser(models.encoder, models.neighbours.vectors, load_sense_weights())
        self.context = ContextEngine(Synonyms(self.ranking), models.masked, weights)
        dictionaries = Dictionaries(
            self.ranking.method, lambda name, lemma: glossaries.get(name).synonyms(lemma)
        )
        engines: list[Engine] = [self.context, LightLSEngine(self.ranking), RuleBasedEngine(dictionaries)]
        self.engines = {engine.name: engine for engine in engines}

    @classmethod
    def load(
        cls, lite: bool = False, glossaries: Glossaries | None = None, report: Report | None = None
    ) -> "English":
        # Unpacking mostly frees the interpreter, so it overlaps with loading the models.
        with ThreadPoolExecutor(1) as background:
            tables = background.map(sorted_table, _BIG_TABLES)
            others: list[Future[object]] = [
                background.submit(load_lexicon),
                background.submit(load_portraits),
            ]
            models = Models(lite, report)
            wait(others)
            list(tables)
        return cls(models, glossaries or Glossaries(), load_weights())

    def stages(self) -> Sequence[Stage]:
        return self._help_with_words, _change_sentences

    def read(self, blocks: Sequence[Block]) -> list[Passage | None]:
        passages = [Passage(block) if is_english(block.text) else None for block in blocks]
        english = [passage for passage in passages if passage]
        cased = [in_ordinary_case(passage.text) for passage in english]
        docs = self.models.parser.parse([text for text, _ in cased])
        for passage, doc, (text, recased) in zip(english, docs, cased, strict=True):
            passage.doc, passage.recased = doc, Spans(recased)
            for sentence in doc.sents:
                if not is_english(text[sentence.start_char : sentence.end_char]):
                    passage.literal.add(sentence.start_char, sentence.end_char)
        return passages

    def suggest(self, passage: Passage, start: int, end: int, options: Options) -> Suggestion:
        if spelt_out := full_form(passage.doc, start, end):
            return with_hint(Suggestion(), spelt_out)
        options = replace(options, level=LEVELS[0], known=())
        placed = Placement(passage, guards.ENGLISH, article_edit)
        placed.add(self._glossaries.get(options.domain).supply(passage, options))
        suggestion = Suggestion()
        target, whole = Targets(passage, self.chooser, options.about).at(start, end)
        if target:
            hint = hint_for(passage, whole or target)
            suggestion = with_hint(self.engines[options.engine].suggest(target, options), hint)
            # A choice replaces exactly the span that was asked about.
            is_exact = target.is_whole and (target.start, target.end) == (start, end)
            if not is_exact or not placed.may_swap(start, end, options.engine):
                suggestion = only_candidates(suggestion)
        return with_capitals(with_glossary(suggestion, placed, start, end), passage.text, start, end)

    def _help_with_words(self, passage: Passage, options: Options, found: Findings) -> Findings:
        placed = Placement(passage, guards.ENGLISH, article_edit)
        if options.words:
            placed.add(self._glossaries.get(options.domain).supply(passage, options))
            engine = self.engines[options.engine]
            targets = Targets(passage, self.chooser, options.about).hard(
                options.level, options.known, engine.margin
            )
            targets = [target for target in targets if not placed.taken.overlaps(target.start, target.end)]
            placed.add(Supply(swaps=engine.swaps(targets, options, placed)))
            hard = [target for target in targets if target.difficulty >= hardest_easy(options.level)]
            placed.add(Supply(hints=list(hints_for(passage, hard))))
        return placed.findings()


def _change_sentences(passage: Passage, options: Options, found: Findings) -> Findings:
    if not options.split:
        return found
    return replace(found, restructurings=tuple(restructure(passage, options.level, found.changes)))
