"""The shipped medical domain, through the whole simplifier."""

import random
import re
from collections import Counter

import pytest
from plainly.domains.glossaries import Glossaries
from plainly.text.options import ENGINES

MUST_CHANGE = [
    ("AKI secondary to sepsis", "Sudden kidney damage due to sepsis"),
    ("79M with SOB and myalgia", "79-year-old man with shortness of breath and muscle pain"),
    ("Pt c/o abdo pain for 3/7.", "Patient complains of belly pain for 3 days."),
    ("hx of htn and ckd", "history of high blood pressure and long-term kidney disease"),
    ("Review in 2/52.", "Review in 2 weeks."),
    ("She is 67 yo and has a 2/52 hx of cough.", "She is 67 years old and has a 2-week history of cough."),
    ("Metoprolol 12.5 mg PO BID", "Metoprolol 12.5 mg by mouth twice a day"),
    ("Give 5mg od and 1 g q6-8h.", "Give 5mg once a day and 1 g every 6 to 8 hours."),
    ("Take 400 mg t.i.d. Return if worse.", "Take 400 mg three times a day. Return if worse."),
    ("Cough x 3 days.", "Cough for 3 days."),
    ("He has hyperkalemia, not hyponatraemia.", "He has high blood potassium, not low blood sodium."),
    ("No evidence of right renal calculi.", "No sign of right kidney stones."),
    ("Denies N/V.", "Reports no nausea or vomiting."),
    ("She has N/V.", "She has nausea and vomiting."),
    ("He is SOB at rest.", "He is short of breath at rest."),
    ("CTPA confirmed PE.", "CTPA confirmed a blood clot in the lung."),
    ("He had an MI in 2010.", "He had a heart attack in 2010."),
    ("He suffered severe myocardial infarction.", "He suffered a severe heart attack."),
    ("She has two contusions and an abrasion.", "She has two bruises and a scrape."),
    ("The wound was irrigated and sutured.", "The wound was rinsed and stitched."),
    ("The scan was clear and revealed no oedema.", "The scan was clear and showed no swelling."),
    ("Scans have revealed edema.", "Scans have shown swelling."),
    ("Renal and hepatic function are normal.", "Kidney and liver function are normal."),
    ("Postoperative pain was mild.", "Pain after surgery was mild."),
    ("She has bilateral knee pain.", "She has pain in both knees."),
    ("Abdomen is soft.", "Belly is soft."),
]

# Each stays as it is, and the word beside it gets a hint.
MUST_EXPLAIN = [
    ("She has MS.", "MS", "multiple sclerosis"),
    ("PE was normal.", "PE", "physical examination"),
    ("He took an OD.", "OD", "overdose"),
    ("The HR was 0.8 (95% CI 0.7 to 0.9).", "HR", "hazard ratio"),
    ("She was seen on 3/7.", "3/7", "date"),
    ("The culture was positive.", "culture", "germs"),
    ("There was no discharge.", "discharge", "fluid"),
    ("She takes warfarin.", "warfarin", "clots"),
    ("He has portal hypertension.", "portal hypertension", "liver"),
    ("He has cerebral palsy.", "cerebral palsy", "brain"),
    ("He has Hashimoto's thyroiditis.", "thyroiditis", "thyroid"),
    ("Nephrolithiasis is common.", "Nephrolithiasis", "kidney stones"),
    ("A haemorrhage was seen.", "haemorrhage", "bleeding"),
    ("We saw ten dysphagia patients.", "dysphagia", "swallowing"),
    ("There is no bilateral leg pain.", "bilateral", "both sides"),
    ("This is called hypertension.", "hypertension", "blood pressure"),
    ("Hypertension (high blood pressure) is common.", "Hypertension", "blood pressure"),
    ("She wrote to the Renal Association.", "Renal", "kidney"),
    ("The lump is non-erythematous.", "erythematous", "red"),
    ("The best price (BP) rose, and BP is now high.", "BP", "best price"),
]

MUST_STAY = [
    "He began to sob.",
    "Fever: 99F with chills.",
    "We used a 16F tube.",
    "Vision was 6/12 for 6/12 of the letters.",
    "She has stage IV cancer.",
    "The gene is 300 bp long.",
    "The minor allele has an overt effect.",
    "Take 0.5 mg, not 5 mg, and never take it with the left hand.",
    "Open https://example.org/renal/edema today.",
]


@pytest.mark.parametrize(("text", "expected"), MUST_CHANGE)
def test_must_change(simplifier, text, expected):
    assert simplifier.simplify(text, domain="medical", split=False).text == expected


@pytest.mark.parametrize(("text", "term", "meaning"), MUST_EXPLAIN)
def test_must_explain_and_not_change(simplifier, text, term, meaning):
    result = simplifier.simplify(text, domain="medical", split=False)
    assert result.text == text
    assert any(hint.original == term and meaning in hint.meaning for hint in result.hints)


@pytest.mark.parametrize("text", MUST_STAY)
def test_must_stay(simplifier, text):
    assert simplifier.simplify(text, domain="medical", level="A2", split=False).text == text


@pytest.mark.parametrize("engine", ENGINES)
def test_no_engine_touches_drugs_doses_sides_or_negations(simplifier, engine):
    text = "Do not exceed 2.5 mg of zopiclone; she has no left hypochondrial ache but has hypotension."
    output = simplifier.simplify(text, domain="medical", level="A2", engine=engine, split=False).text
    assert re.fullmatch(
        r"Do not .+ 2\.5 mg of zopiclone; she has no left hypochondrial ache but has low blood pressure\.",
        output,
    )


def test_the_general_domain_reads_no_shorthand(simplifier):
    assert simplifier.simplify("The SOB took a PO from the LLC.").text == "The SOB took a PO from the LLC."


def test_known_words_get_no_help_in_any_inflection(simplifier):
    result = simplifier.simplify("She has contusions and HTN.", domain="medical", known=["Contusion", "htn"])
    assert (result.text, result.hints) == ("She has contusions and HTN.", ())


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("He has a myocardial infarction.", {"keep": [(9, 19)]}),
        ("He has a myocardial infarction.", {"boundaries": [19]}),
        ('He said "myocardial infarction".', {}),
    ],
)
def test_a_term_that_may_not_change_gets_a_hint(simplifier, text, options):
    result = simplifier.simplify(text, domain="medical", **options)
    assert result.text == text
    assert [hint.meaning for hint in result.hints] == ["a heart attack"]


def test_an_advanced_reader_is_spared_common_words_but_not_shorthand(simplifier):
    text = "The physician noted HTN."
    assert simplifier.simplify(text, domain="medical").text == "The doctor noted high blood pressure."
    assert (
        simplifier.simplify(text, domain="medical", level="C1").text
        == "The physician noted high blood pressure."
    )


def test_random_runs_of_terms_keep_their_numbers_and_give_disjoint_edits(simplifier):
    chance = random.Random(1)
    terms = [entry.term for entry in Glossaries().get("medical").entries if entry.kind != "hint"]
    glue = ["severe", "bilateral", "postoperative", "no", "a", "with", "and", ",", ".", "17.25 mg", "left"]
    for _ in range(60):
        text = " ".join(chance.choice(chance.choice([terms, glue])) for _ in range(14))
        result = simplifier.simplify(text, domain="medical", split=False)
        assert result.text.count("17.25 mg") == text.count("17.25 mg")
        assert all(text[edit.start : edit.end] == edit.original for edit in result.edits)
        assert all(one.end <= other.start for one, other in zip(result.edits, result.edits[1:], strict=False))


def _swaps():
    return [e for e in Glossaries().get("medical").entries if e.kind not in ("hint", "keep", "synonym")]


def test_no_entry_flips_a_side_or_a_prefix():
    for entry in _swaps():
        term, plain = entry.term.lower(), entry.plain.lower()
        for side in ("left", "right"):
            assert side not in term.split() or side in plain, entry
        assert not (re.match("hypo|brady", term) and re.search(r"\b(high|over|fast|excess)", plain)), entry
        assert not (re.match("hyper|tachy", term) and re.search(r"\b(low|under|slow|lack)", plain)), entry


def test_the_glossary_has_its_promised_size():
    terms = {entry.term for entry in Glossaries().get("medical").entries if entry.kind != "synonym"}
    is_abbreviation = Counter(sum(map(str.isupper, term)) > 1 and " " not in term for term in terms)
    assert is_abbreviation[True] >= 500
    assert is_abbreviation[False] >= 3000
