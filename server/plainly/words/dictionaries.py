"""Where the rule-based engine looks a word up."""

from plainly.domains import load_domain
from plainly.words.candidates import attested_synonyms
from plainly.words.targets import Target


def synonyms(target: Target, domain: str) -> list[str]:
    return list(dict.fromkeys(load_domain(domain).synonyms(target.lemma) + attested_synonyms(target)))
