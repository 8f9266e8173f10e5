import json
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from plainly.english import readability
from plainly.text.options import ENGINES, LEVELS
from plainly.web.app import Backend

EXAMPLES = sorted((Path(__file__).parents[2] / "shared" / "examples").glob("*.json"))
# These move whenever a model is refitted or a pack is added. The contract checks their shape.
UNSTABLE = {"confidence", "alternatives", "candidates", "meaning", "version", "domains", "languages"}


def stable(value):
    if isinstance(value, dict):
        return {name: name if name in UNSTABLE else stable(member) for name, member in value.items()}
    return [stable(item) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_example_exchanges_are_what_the_server_really_says(path, client, client_of):
    exchange = json.loads(path.read_bytes())
    request, expected = exchange["request"], exchange["reply"]
    asked = client_of(Backend()) if expected["status"] == 503 else client
    body = {"json": request["body"]} if "body" in request else {}
    reply = asked.open(request["path"], method=request["method"], **body)
    assert (reply.status_code, stable(reply.json)) == (expected["status"], stable(expected["body"]))


def test_every_route_says_how_far_loading_has_come(client_of):
    backend = Backend()
    backend.detail = "Downloading the parser: 40% of 13 MB"
    client = client_of(backend)
    replies = [
        client.get("/v1/health"),
        client.post("/v1/simplify", json={}),
        client.post("/v1/suggest", json={}),
    ]
    assert [(reply.status_code, reply.json["detail"]) for reply in replies] == [(503, backend.detail)] * 3


def test_the_try_it_page_is_served_even_while_loading(client_of):
    with client_of(Backend()).get("/") as reply:
        assert (reply.status_code, reply.mimetype) == (200, "text/html")
        assert "default-src 'self'" in reply.headers["Content-Security-Policy"]


def test_the_grade_is_that_of_the_summed_counts(client):
    texts = ["The cat sat on the mat.", "", "Numerous universities purchased expensive equipment yesterday."]
    reply = client.post("/v1/simplify", json={"blocks": [{"text": text} for text in texts]}).json
    for moment in ("before", "after"):
        counts = [readability.Counts(**block["counts"][moment]) for block in reply["blocks"]]
        assert reply["grade"][moment] == readability.grade(counts)
    assert reply["grade"]["after"] < reply["grade"]["before"]


def test_no_blocks_is_no_error(client):
    assert client.post("/v1/simplify", json={"blocks": []}).json["blocks"] == []


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [("GET", "/v1/nothing", 404, "not_found"), ("GET", "/v1/simplify", 405, "method_not_allowed")],
)
def test_a_wrong_address_gets_the_error_format(client, method, path, status, code):
    reply = client.open(path, method=method)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)


def test_a_bug_is_logged_without_the_text(client_of, caplog):
    class Faulty:
        def simplify_blocks(self, blocks, options):
            raise KeyError(blocks[0].text)

    unchecked = client_of(Backend(Faulty())).application
    unchecked.test_client_class = None
    reply = unchecked.test_client().post("/v1/simplify", json={"blocks": [{"text": "my diagnosis"}]})
    assert reply.json["error"]["code"] == "internal_error"
    assert "KeyError" in caplog.text
    assert "diagnosis" not in caplog.text + reply.text


SENTENCES = [
    "The firm purchased numerous vehicles prior to the war, and it subsequently abandoned all of them there.",
    "An enormous bridge, which spans the estuary, was constructed by the army during the long cold winter.",
    "The letter was written by the mayor.",
    "She has an ancient map",
]
ODDITIES = [
    "😀",
    "👩‍👩‍👧",
    "\ud83d",
    "\udc00",
    "\x00",
    "e\u0301",
    "İ",
    "ß",
    "\u202e",
    "\u200b",
    "\xa0",
    "\r\n",
    "“",
    '"',
    " ",
]


@st.composite
def blocks(draw):
    """English that gets edits, with any characters at all dropped into it."""
    text = " ".join(draw(st.lists(st.sampled_from(SENTENCES), max_size=3)))
    anything = st.sampled_from(ODDITIES) | st.text(st.characters(exclude_categories=()), max_size=12)
    for oddity in draw(st.lists(anything, max_size=4)):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + oddity + text[at:]
    text = json.loads(json.dumps(text))  # JSON joins two halves of a surrogate pair that meet
    offsets = st.integers(0, len(text))
    keep = draw(st.lists(st.lists(offsets, min_size=2, max_size=2).map(sorted), max_size=2))
    return {"text": text, "keep": keep, "boundaries": draw(st.lists(offsets, max_size=2))}


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@example({"text": f"😀\ud83d {SENTENCES[0]}", "keep": [], "boundaries": []}, "context", "B1")
@given(blocks(), st.sampled_from(ENGINES), st.sampled_from(LEVELS))
def test_edits_hold_for_any_unicode_text(client, block, engine, level):
    reply = client.post("/v1/simplify", json={"blocks": [block], "engine": engine, "level": level})
    assert reply.status_code == 200
    text, [result] = block["text"], reply.json["blocks"]
    rebuilt, reached = "", 0
    for edit in result["edits"]:
        assert reached <= edit["start"] <= edit["end"]
        assert not any(
            start < edit["end"] and edit["start"] < end for start, end in block["keep"] if start < end
        )
        rebuilt += text[reached : edit["start"]] + edit["replacement"]
        reached = edit["end"]
    assert rebuilt + text[reached:] == result["text"]
    for span in result["edits"] + result["hints"]:
        assert text[span["start"] : span["end"]] == span["original"]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(blocks().filter(lambda block: block["text"]), st.sampled_from(ENGINES), st.data())
def test_any_span_of_any_text_can_be_asked_about(client, block, engine, data):
    text = block["text"]
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, min(start + 15, len(text))))
    span = {"start": start, "end": end}
    assert client.post("/v1/suggest", json={"text": text, **span, "engine": engine}).status_code == 200
    chosen = {"text": text, "choose": [{**span, "text": "old"}]}
    assert client.post("/v1/simplify", json={"blocks": [chosen], "engine": engine}).status_code == 200


def test_offsets_count_code_points(client):
    reply = client.post("/v1/simplify", json={"blocks": [{"text": "😀\ud83d They purchased a house."}]})
    [edit] = reply.json["blocks"][0]["edits"]
    assert (edit["start"], edit["end"], edit["original"]) == (8, 17, "purchased")
