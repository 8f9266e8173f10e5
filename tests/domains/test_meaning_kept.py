"""Plain words that are right in one place and wrong in another."""

import pytest

MUST_CHANGE = [
    ("Ankles: Revealed no erythema.", "Ankles: Showed no redness."),
    ("Perfusion of the hand is poor.", "Blood flow to the hand is poor."),
    ("She has a tongue lesion.", "She has an abnormal area on the tongue."),
    ("FINDING: LIP LESION.", "FINDING: ABNORMAL AREA ON THE LIP."),
    ("He is three days status post surgery.", "He is three days past surgery."),
    ("Knee pain, s/p surgery.", "Knee pain, after surgery."),
    ("He has cirrhosis.", "He has severe liver scarring."),
    ("She has no respiratory distress.", "She has no trouble breathing."),
    ("She has no menorrhagia.", "She has no heavy periods."),
    ("We felt a large nodule.", "We felt a large lump."),
    ("The left renal artery is open.", "The left kidney artery is open."),
    ("We took out the catheter.", "We took out the tube."),
    ("Review of systems was normal.", "Review of body systems was normal."),
    ("Falls can cause morbidity.", "Falls can cause health problems."),
    ("We saw resolution of the fever.", "We saw disappearance of the fever."),
]

# Each stays as it is, and the word beside it gets a hint.
MUST_EXPLAIN = [
    ("Those administered a drug did well.", "administered"),
    ("There is poor perfusion of tissue.", "perfusion"),
    ("We checked blood flow and perfusion.", "perfusion"),
    ("Problem: Eyelid lesion, right.", "lesion"),
    ("She has a lower lip lesion.", "lesion"),
    ("She is also status post surgery.", "status post"),
    ("The child is in no acute distress.", "no acute distress"),
    ("We found no ulcer or polyp.", "polyp"),
    ("He does not have cirrhosis.", "cirrhosis"),
    ("He has mild periodontitis.", "periodontitis"),
    ("The lingual nerve was cut.", "lingual"),
    ("The common hepatic duct is wide.", "hepatic"),
    ("They tried inhalation analgesia.", "analgesia"),
    ("She needs a cardiac catheter.", "cardiac catheter"),
    ("We used a balloon catheter.", "catheter"),
    ("The morbidity is high.", "morbidity"),
]


@pytest.mark.parametrize(("text", "expected"), MUST_CHANGE)
def test_must_change(simplifier, text, expected):
    assert simplifier.simplify(text, domain="medical", split=False).text == expected


@pytest.mark.parametrize(("text", "term"), MUST_EXPLAIN)
def test_must_explain_and_not_change(simplifier, text, term):
    result = simplifier.simplify(text, domain="medical", split=False)
    assert result.text == text
    assert term in [hint.original for hint in result.hints]
