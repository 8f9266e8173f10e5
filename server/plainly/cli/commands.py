"""Every command, with the module that holds it and a line of help.

A command's module has a docstring, `add_arguments(parser)` and `run(arguments)`. It is imported only when
the command is named, so that serving never pays for training.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Command:
    summary: str
    module: str | None = None  # what runs when no subcommand is named
    subcommands: dict[str, "Command"] = field(default_factory=dict)


def _in_package(package: str, summaries: dict[str, str]) -> dict[str, Command]:
    return {name: Command(text, f"{package}.{name.replace('-', '_')}") for name, text in summaries.items()}


TRAINING = _in_package(
    "plainly.training",
    {
        "domain": "learn a domain's glossary from hard and easy sentence pairs",
        "language": "build a language pack from a plain-text corpus",
        "ngrams": "build the 5-gram model",
        "wordnet": "compile WordNet's synonyms, opposites and glosses",
        "thesaurus": "compile the thesaurus of the rule-based engine",
        "levels": "fit the model of word levels",
        "counts": "count words and their parts of speech",
        "meanings": "collect fixed terms from Simple Wikipedia's titles",
        "paraphrases": "learn the general paraphrase table",
        "medical-phrases": "learn the medical domain's phrase table",
        "noun-kinds": "compile what each noun names, for the sentence operations",
        "sense-vectors": "encode the meaning and examples of each sense",
        "senses": "fit the model that chooses a sense",
        "hardness": "fit how hard a sense is to what learners marked",
        "ranker": "fit the weights of the context engine",
        "plain-language": "compile the list of plain words and phrases",
    },
)

EVALUATIONS = _in_package(
    "plainly.evaluation",
    {
        "light-ls": "the two tables of the LIGHT-LS paper",
        "words": "how often word swaps are right",
        "levels": "how well word levels are predicted",
        "hard-words": "whether the words that learners marked get help",
        "coverage": "how much help real pages get",
        "traps": "inputs on which simplifiers are known to go wrong",
        "sentences": "SARI on the sentence benchmarks",
        "medical": "SARI on medical text",
    },
)

PLAINLY = Command(
    "Rewrites hard English in place, on your own computer.",
    subcommands={
        **_in_package(
            "plainly.cli",
            {
                "serve": "start the server that the browser extension talks to",
                "simplify": "simplify text, Markdown or HTML from files or standard input",
                "extension": "show the extension's folder, and make a zip for each browser",
                "autostart": "start the server whenever you log in",
                "domains": "list, add and remove glossaries",
                "languages": "list and remove language packs",
                "models": "fetch, list, check and remove models",
            },
        ),
        "train": Command("build a domain, a language pack or a shipped table", subcommands=TRAINING),
        "eval": Command("measure quality; alone, it runs every report", "plainly.cli.evaluate", EVALUATIONS),
    },
)
