"""A file for each kind of sentence change, and the order in which their rules are tried."""

from typing import Any

from plainly.sentences.rule import Rule
from plainly.sentences.rules import (
    appositive,
    circumstance,
    closing_participle,
    conjoined,
    early_participle,
    examples,
    location,
    passive,
    predicate,
    punctuation,
    relative,
    reported,
    shared_subject,
    subordinate,
)

# Of the rules in one rank, the one with the earliest joint goes first.
Rank = tuple[Rule[Any], ...]

# The loosest joints first, in an order chosen by reading output.
SPLITS: tuple[Rank, ...] = (
    (punctuation.semicolon,),
    (punctuation.colon,),
    (punctuation.restatement,),
    (subordinate.leading_clause,),
    (early_participle.leading_participle,),
    (conjoined.conjoined, shared_subject.shared_subject),
    (punctuation.comma_or_dash,),
    (
        subordinate.contrast_clause,
        subordinate.while_clause,
        subordinate.reason_clause,
        subordinate.next_clause,
        subordinate.time_clause,
    ),
    (relative.inner_relative,),
    (appositive.inner_appositive,),
    (early_participle.inner_participle,),
    (early_participle.birth,),
    (
        predicate.predicate_relative,
        predicate.predicate_participle,
        predicate.predicate_feature,
        predicate.second_role,
    ),
    (
        relative.closing_relative,
        relative.object_relative,
        relative.where_relative,
        relative.preposition_relative,
        relative.whose_relative,
        relative.part_relative,
    ),
    (
        closing_participle.comment,
        closing_participle.next_step,
        closing_participle.absolute,
        closing_participle.closing_ing,
        closing_participle.closing_participle,
    ),
    (appositive.closing_appositive,),
    (subordinate.cause,),
    (circumstance.circumstance,),
    (location.location,),
    (examples.examples,),
    (examples.further_object,),
    (reported.second_report,),
)
TURNS: tuple[Rank, ...] = ((passive.passive,),)
RULES = {each.name: each for rank in (*SPLITS, *TURNS) for each in rank}
