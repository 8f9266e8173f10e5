"""A family doctor's shorthand, and the places where plain words would mislead."""

import pytest

MUST_CHANGE = [
    ("FH: mother had breast ca.", "Family history: mother had breast cancer."),
    ("Abdo SNT, BS present.", "Belly soft and not tender, bowel sounds present."),
    ("R knee is swollen.", "Right knee is swollen."),
    ("Amoxicillin 500mg TDS 5/7.", "Amoxicillin 500mg three times a day for 5 days."),
    ("Cough for 3-4/7.", "Cough for 3 to 4 days."),
    ("It started 2d ago.", "It started 2 days ago."),
    ("Vomited x3 today, nil since.", "Vomited 3 times today, none since."),
    ("Loose stool 5-6x/day.", "Loose stool 5 to 6 times a day."),
    ("I need to d/w her son.", "I need to discuss with her son."),
    ("No cough/SOB/wheeze.", "No cough/shortness of breath/wheeze."),
    ("Right pleural effusion is seen.", "Fluid around the right lung is seen."),
    ("She has chronic renal disease (CKD).", "She has long-term kidney disease (CKD)."),
    # Under a negation, a bare "coughing up blood" would read as a new finding.
    ("He reports haemoptysis.", "He reports coughing up blood."),
    ("No haemoptysis.", "No coughing up of blood."),
    ("No fever, haematemesis or pain.", "No fever, vomiting of blood or pain."),
    ("THE PATIENT HAS DYSPNOEA.", "THE PATIENT HAS SHORTNESS OF BREATH."),
    ("ABDOMEN: soft.", "BELLY: soft."),
    ("Hx of COPD, HTN.", "History of COPD, high blood pressure."),
]

MUST_STAY = [
    "Aspirin is not recommended, and is not routinely advised.",
    "It is occasionally used in selected cases.",
    "She has acute brain syndrome.",
    "She has a left pulmonary embolism.",
    "He has receptive aphasia.",
    "The pain came back after steroid discontinuation.",
    "Use rest, ICE and a bandage.",
    "The cut is 2 x 3 cm.",
    "The drug is safe regarding the liver.",
    "He lives in flat 2d.",
    "There is no notes/renal/edema.txt here.",
]


@pytest.mark.parametrize(("text", "expected"), MUST_CHANGE)
def test_must_change(simplifier, text, expected):
    assert simplifier.simplify(text, domain="medical", split=False).text == expected


@pytest.mark.parametrize("text", MUST_STAY)
def test_must_stay(simplifier, text):
    assert simplifier.simplify(text, domain="medical", level="A2", split=False).text == text
