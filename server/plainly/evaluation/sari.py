"""SARI (Xu et al. 2016) as the field reports it: over a corpus, with F1 for add, keep and delete."""

from collections import Counter
from collections.abc import Sequence

from sacrebleu.tokenizers.tokenizer_re import TokenizerRegexp

_ORDERS = (1, 2, 3, 4)  # as SARI is defined
# The 13a rules, without the step that reads "&quot;" as a quotation mark. HSplit's references hold such
# escapes, and its check figure (29.83 unchanged; 30.11 with the step) counts them as they stand.
_tokenise = TokenizerRegexp()

Grams = Counter[tuple[str, ...]]


def corpus_sari(sources: Sequence[str], outputs: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """From 0 to 100. `references` holds, for each source, all of its rewrites."""
    # For each operation and order: n-grams that are right, in the output, and in the references.
    totals = {(operation, order): [0, 0, 0] for operation in range(3) for order in _ORDERS}
    for source, output, rewrites in zip(sources, outputs, references, strict=True):
        for order in _ORDERS:
            counted = _operations(_grams([source], order), _grams([output], order), rewrites, order)
            for operation, (made, wanted) in enumerate(counted):
                for index, grams in enumerate((made & wanted, made, wanted)):
                    totals[operation, order][index] += grams.total()
    scores = [2 * right / (made + wanted) if right else 0.0 for right, made, wanted in totals.values()]
    return 100 * sum(scores) / len(scores)


def _grams(sentences: Sequence[str], order: int) -> Grams:
    grams: Grams = Counter()
    for sentence in sentences:
        words = _tokenise(f" {sentence.lower()} ").split()
        grams.update(tuple(words[at : at + order]) for at in range(len(words) - order + 1))
    return grams


def _operations(
    source: Grams, output: Grams, rewrites: Sequence[str], order: int
) -> list[tuple[Grams, Grams]]:
    """What the output and the references each add, keep and delete."""
    wanted = _grams(rewrites, order)
    added = Counter(output.keys() - source.keys()), Counter(wanted.keys() - source.keys())
    # The references are summed, so the source and the output count once for each.
    source, output = (Counter({g: n * len(rewrites) for g, n in grams.items()}) for grams in (source, output))
    return [added, (source & output, source & wanted), (source - output, source - wanted)]
