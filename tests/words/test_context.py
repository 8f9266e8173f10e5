"""For each kind of fault: sentences that must change, and sentences that must not."""

import re

import pytest
from plainly import Simplifier

MUST_CHANGE = {
    "inflection": [
        ("She purchases bread daily.", "She buys bread"),
        ("They have purchased a farm.", "have bought a farm"),
        ("The trial commenced in May.", "The trial (began|started) in May"),
        ("The trial has commenced.", "has (begun|started)"),
        ("He is residing in Leeds.", "is living in Leeds"),
        ("The village has two physicians.", "two doctors"),
    ],
    "article": [
        ("It was an immense ship.", "was a (huge|very big|very large) ship"),
        ("An immense wave hit the boat.", "^A huge wave"),
    ],
    "case": [
        ("Numerous birds nest here.", "^Many birds"),
        ("Subsequently, the town grew.", "^Later, the town"),
    ],
    "number": [("The wall is approximately 2.4 m high.", r"is about 2\.4 m high")],
    "phrase": [
        ("Prior to the storm, the sea was calm.", "^Before the storm"),
        ("Call us in the event that the train is late.", "Call us if the train"),
        ("The water is insufficient.", "is not enough"),
    ],
    "preposition": [
        ("The band consists of four players.", "is made (up )?of four"),
        ("The walls consisted of mud.", "were made (up )?of mud"),
        ("She participated in the race.", "took part in the race"),
    ],
    "sense": [
        ("She declined the offer.", "(refused|turned down) the offer"),
    ],
    "lost-meaning": [("The school was rebuilt in 1950.", "was built again in 1950")],
    "negation": [("It seldom rains here.", "It (rarely|hardly ever) rains")],
    "unicode": [("👩‍🔬 Zoë purchased 𝒜 books.", "^👩‍🔬 Zoë bought 𝒜 books")],
}

MUST_STAY = {
    "opposite": [("The water is tepid.", "tepid|warm"), ("The court acquitted her.", "acquitted")],
    "sibling": [
        ("Add cumin to the lentils.", "cumin to the lentils"),
        ("The atmosphere is mostly nitrogen.", "nitrogen"),
        ("He broke his femur.", "femur|thigh bone"),
        ("The monarch plays the bassoon.", "(monarch|ruler) plays the bassoon"),
    ],
    "lost-meaning": [
        ("They rebuilt the bridge.", "rebuilt the bridge"),
        ("The median income is low, and the bird is extinct.", "median .* extinct"),
        ("The president was assassinated.", "assassinated|murdered"),
    ],
    "pointless": [
        ("She teaches mathematics.", "mathematics"),
        ("The colourful harbour is five kilometres away.", "colourful (harbour|port) is five kilometres"),
    ],
    "preposition": [
        ("They were deprived of sleep.", "deprived of sleep"),
        ("The rule prohibits pupils from running.", "(prohibits|stops|bans) (pupils|students) from"),
    ],
    "sense": [
        ("He politely declined the invitation.", "(declined|refused|turned down) the invitation"),
        ("Heat the saline solution.", "solution"),
        ("The lawyer will execute the contract.", "execute|carry out"),
    ],
    "grammar": [
        ("That is a sufficient reason.", "a (sufficient|good enough) reason"),
        ("We must purchase or buy it.", "purchase or buy"),
        ("Visitors climb its approximately 200 steps.", "its approximately 200"),
        ("It was an unsuccessful attempt.", "an unsuccessful attempt|a failed attempt"),
        ("Construction of the dam commenced in 1871, but it was slow.", "dam (commenced|began|started) in"),
        ("The term was derived from Latin and used in law.", "was derived from Latin and used"),
        ("The strata of the cliff lie flat.", "(strata|layers) of"),
        ("She made her acting debut in 1990.", "acting debut"),
        ("Frost is not uncommon, nor is it harmless.", "not uncommon, nor"),
        ("She put the books in order to help him.", "books in order"),
        ("The prior to whom she wrote was kind.", "The prior to whom"),
        ("The patient deteriorated badly.", "deteriorated badly"),
        ("They live in slightly salty lakes.", "slightly salty"),
        ("Their friends are numerous.", "are numerous"),
    ],
    "fixed-phrase": [
        ("Find the prime number and the complex conjugate.", "prime number and the complex conjugate"),
        ("The object gains kinetic energy.", "kinetic energy"),
        ("The reactor reached critical mass.", "critical mass"),
    ],
    "name": [
        ("The Louisiana Purchase was made in 1803.", "Louisiana Purchase"),
        ("Immense Holdings sold the land.", "^Immense Holdings"),
        ("She starred in Sufficient Unto Love.", "Sufficient Unto Love"),
    ],
    "quotation": [
        ('He said, "We purchased numerous ships."', '"We purchased numerous ships."'),
        ("The sign read ‘commence digging’ in red.", "‘commence digging’"),
    ],
    "mention": [
        ("The word commence is French in origin.", "word commence"),
        ("Such a part is called a component.", "called a component"),
        ("Combustion is the process in which a fuel burns.", "^Combustion is"),
        ("Purchase means to get something with money.", "^Purchase means"),
    ],
    "number": [("It lasted a fortnight and cost 40 shillings.", "fortnight .* 40 shillings")],
    "address": [
        ("See example.com/purchase or run `obtain --all` now.", "example.com/purchase or run `obtain --all`"),
        ("Set max_purchase and call commence() first.", r"max_purchase and call commence\(\)"),
    ],
    "compound": [("They signed a hire-purchase deal.", "hire-purchase")],
    "easy-text": [
        (
            "My sister has a red bike. She rides it to school.",
            "^My sister has a red bike. She rides it to school.$",
        )
    ],
    "other-language": [
        ("Die Stadt hat eine immense Bedeutung für das Land.", "immense"),
        ("El vehículo es un componente principal de la red.", "componente principal"),
        (
            "We bought it in the spring of that year. Elle commence une immense étude de la ville.",
            "commence une immense",
        ),
    ],
}


def cases(table):
    return [
        pytest.param(*case, id=f"{kind}: {case[0][:40]}") for kind, rows in table.items() for case in rows
    ]


@pytest.fixture(scope="module")
def lite():
    return Simplifier(lite=True)


@pytest.mark.parametrize(("text", "pattern"), cases(MUST_CHANGE))
def test_must_change(simplifier, text, pattern):
    assert re.search(pattern, simplifier.simplify(text, level="A2", split=False).text)


@pytest.mark.parametrize(("text", "pattern"), cases(MUST_STAY))
def test_must_stay(simplifier, lite, text, pattern):
    for engine in (simplifier, lite):
        assert re.search(pattern, engine.simplify(text, level="A2", split=False).text)


def test_lite_swaps_without_the_masked_model(lite, monkeypatch):
    monkeypatch.setenv("PLAINLY_MASKED_LM", "no such model")
    text = "They purchased numerous ships, and their wealth declined."
    assert lite.simplify(text).text.startswith("They bought many ships")
    assert lite.suggest(text, 5, 14).choice == "bought"


def test_a_higher_level_changes_less(simplifier):
    text = "They obtained numerous permits and commenced the work."
    counts = [len(simplifier.simplify(text, level=level).edits) for level in ("A2", "B1", "B2", "C1")]
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > counts[-1]


def test_suggest_ranks_inflected_candidates(simplifier):
    suggestion = simplifier.suggest("They purchased a house.", 5, 14)
    confidences = [candidate.confidence for candidate in suggestion.candidates]
    assert suggestion.choice == suggestion.candidates[0].text == "bought"
    assert 3 <= len(confidences) <= 10
    assert confidences == sorted(confidences, reverse=True)


def test_suggest_explains_a_word_that_has_no_synonym(simplifier):
    suggestion = simplifier.suggest("She plays the oboe.", 14, 18)
    assert suggestion.choice is None
    assert "instrument" in suggestion.meaning


def test_suggest_explains_an_easy_word_too(simplifier):
    assert simplifier.suggest("The dog sleeps.", 4, 7).meaning
