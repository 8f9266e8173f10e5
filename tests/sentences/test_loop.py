import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plainly.text.edits import apply_edits
from plainly.text.options import Choice

PORT = "The town lies on a wide bay in the north, and the harbour is busy in summer."
MANY_CHANGES = (
    "The old mill, which stands beside the river, was closed for many years, "
    "but the council purchased the building in 1990 and now uses it as a museum. "
    "The roof was repaired by local builders."
)


def span(text, part):
    return text.index(part), text.index(part) + len(part)


def choice(text, part, replacement):
    return Choice(*span(text, part), replacement)


def test_the_papers_relative_clause(rewritten):
    text = "It is situated at the coast of the Baltic Sea, where it encloses the city of Stralsund."
    expected = "It is situated at the coast of the Baltic Sea. There it encloses the city of Stralsund."
    assert rewritten(text, "B1") == expected


def test_the_papers_appositive_keeps_every_fact(rewritten):
    rest = (
        "spun a black cord and, attaching it to the ball, crawled away fast to the east, "
        "pulling on the cord with all his strength."
    )
    expected = f"The tarantula was the trickster character. The tarantula {rest}"
    assert rewritten(f"The tarantula, the trickster character, {rest}", "B1") == expected


def test_operations_apply_again_to_the_parts(rewritten):
    assert rewritten(MANY_CHANGES) == (
        "The old mill stands beside the river. It was closed for many years. "
        "But the council purchased the building in 1990. The council now uses it as a museum. "
        "Local builders repaired the roof."
    )


@pytest.mark.parametrize(("level", "changed"), [("A2", True), ("B1", True), ("B2", False), ("C1", False)])
@pytest.mark.parametrize("text", [PORT, "The fence was painted by the children."])
def test_the_level_decides(rewritten, text, level, changed):
    assert (rewritten(text, level) != text) == changed


def test_a_split_is_one_small_edit(simplifier):
    (edit,) = simplifier.simplify(PORT, words=False).edits
    assert (edit.original, edit.replacement, edit.kind) == (", and the", ". The", "split")


def test_a_footnote_mark_stays_after_the_new_full_stop(simplifier):
    edits = simplifier.simplify(PORT, words=False, boundaries=[PORT.index(",") + 1]).edits
    assert [(e.original, e.replacement, e.group) for e in edits] == [(",", ".", 0), (" and the", " The", 0)]


def test_a_split_before_a_name_still_has_a_word_to_point_at(simplifier):
    (edit,) = simplifier.simplify(PORT.replace("the harbour", "Port Ellen"), words=False).edits
    assert (edit.original, edit.replacement) == (", and Port", ". Port")


def test_an_undone_split_leaves_no_capital_in_mid_sentence(rewritten):
    text = "The north has forests; although the soil is poor, the farmers have grown wheat for many years."
    assert rewritten(text).count(". ") == 2
    assert rewritten(text, keep=[span(text, "; ")]) == text


def test_a_link_gets_no_capital(rewritten):
    assert ". And the harbour is" in rewritten(PORT, keep=[span(PORT, "the harbour")])


def test_a_passive_stays_if_a_link_or_emphasis_would_move(rewritten):
    text = "The fence was painted by the children."
    assert rewritten(text, keep=[span(text, "fence")]) == text
    assert rewritten(text, boundaries=span(text, "children")) == text


def test_undoing_one_change_keeps_the_others(simplifier):
    def simplified(keep=()):
        swap = choice(MANY_CHANGES, "purchased", "bought")
        return simplifier.simplify(MANY_CHANGES, "A2", words=False, choose=[swap], keep=keep)

    whole = simplified()
    undone = [
        simplified([(edit.start, edit.end) for edit in whole.edits if edit.group == group]).text
        for group in sorted({edit.group for edit in whole.edits})
    ]
    assert undone == [
        whole.text.replace("mill stands beside the river. It", "mill, which stands beside the river,"),
        whole.text.replace(". But", ", but"),
        whole.text.replace("bought", "purchased"),
        whole.text.replace(". The council now", " and now"),
        whole.text.replace("Local builders repaired the roof", "The roof was repaired by local builders"),
    ]


def test_tokenised_text_keeps_its_style(rewritten):
    text = "The town lies on a wide bay in the north , and the harbour is busy in summer ."
    assert rewritten(text) == "The town lies on a wide bay in the north . The harbour is busy in summer ."


@pytest.mark.parametrize(
    "text",
    [
        "",
        "A short history of the railways, the canals and the roads of the north of England",
        "Pt c/o chest pain and nausea x2 days, no fever, seen by GP and sent to ED for review",
        "Seen by the nurse.",
        "The town lies on a wide bay (in the north, and the harbour is busy in summer.",
    ],
)
def test_fragments_are_left_alone(rewritten, text):
    assert rewritten(text) == text


offsets = st.integers(0, len(MANY_CHANGES))


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(offsets, st.integers(1, 12)), max_size=4), st.lists(offsets, max_size=4))
def test_kept_text_is_never_touched(simplifier, stretches, boundaries):
    keep = [(start, min(start + size, len(MANY_CHANGES))) for start, size in stretches]
    result = simplifier.simplify(MANY_CHANGES, "A2", words=False, keep=keep, boundaries=boundaries)
    assert apply_edits(MANY_CHANGES, result.edits) == result.text
    assert not any(
        e.start < end and start < e.end for e in result.edits for start, end in keep if start < end
    )
    assert not re.search(r"\. [a-z]|  |,\.", result.text)
    for group in {edit.group for edit in result.edits}:
        assert any(re.search(r"\w", edit.replacement) for edit in result.edits if edit.group == group)
