import pytest


def ask(simplifier, marked, **options):
    """The word asked about stands in square brackets."""
    start, end = marked.index("["), marked.index("]") - 1
    return simplifier.suggest(marked.replace("[", "").replace("]", ""), start, end, **options)


@pytest.mark.parametrize(
    ("marked", "meaning"),
    [
        ("She [doesn't] care.", "does not"),
        ("She [doesn’t] care.", "does not"),
        ("She [doesn]’t care.", "does not"),
        ("They [can't] come.", "can not"),
        ("She [won]'t go.", "will not"),
        ("We [haven't] eaten.", "have not"),
        ("[I'll] call.", "I will"),
        ("I'[ll] call.", "I will"),
        ("[He's] late.", "He is"),
        ("[She'd] left by then.", "She had"),
        ("[She'd] like that.", "She would"),
    ],
)
def test_a_contraction_is_spelt_out(simplifier, marked, meaning):
    suggestion = ask(simplifier, marked)
    assert (suggestion.meaning, suggestion.offers) == (meaning, ())


@pytest.mark.parametrize("marked", ["She [does] not care.", "They [can] come.", "It [might] rain."])
def test_a_helper_verb_is_not_explained_as_the_noun_that_it_looks_like(simplifier, marked):
    assert ask(simplifier, marked).meaning is None


def test_an_owner_is_no_contraction(simplifier):
    assert "river" in ask(simplifier, "The [estuary's] mouth is wide.").meaning


@pytest.mark.parametrize(
    "marked",
    [
        "Drivers started work in the [spring].",
        "They [gave up] the fight.",
        "He joined the [army] in May.",
        "The gas is mostly [nitrogen].",
    ],
)
def test_a_word_that_is_only_related_is_never_offered(simplifier, marked):
    assert ask(simplifier, marked).offers == ()


def test_true_synonyms_are_offered_with_the_choice_first(simplifier):
    suggestion = ask(simplifier, "They built an [immense] wall.")
    assert suggestion.offers[0] == suggestion.choice
    assert set(suggestion.offers) <= {"huge", "very big", "very large"}
    assert len(suggestion.candidates) > len(suggestion.offers)
