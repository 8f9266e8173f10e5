"""Is it passive?"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.tokens import Token

_PERFECT = ("have", "'ve", "'d")


def is_passive(verb: "Token") -> bool:
    """With a helper ("was sold"), with one that it shares ("was built and sold"), or bare ("goods sold")."""
    helpers = [child for child in verb.lefts if child.dep_.startswith("aux")]
    if any(helper.dep_ == "auxpass" for helper in helpers):
        return True
    if verb.tag_ != "VBN":
        return False
    if helpers:
        return helpers[-1].lemma_ not in _PERFECT
    roles = {child.dep_ for child in verb.children}
    if (
        "nsubj" in roles
        and roles & {"dobj", "ccomp", "oprd"}
        and verb.doc[verb.i + 1 : verb.i + 2].text != ","
    ):
        return False  # a past tense that the tagger took for a participle
    return is_passive(verb.head) if verb.dep_ == "conj" and verb.head.tag_ == "VBN" else True
