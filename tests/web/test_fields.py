import pytest
from hypothesis import given, settings
from hypothesis import strategies as st


def block(**fields):
    return {"blocks": [{"text": "Fine."}, {"text": "Ten chars.", **fields}]}


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ([], "request body"),
        ({}, "`blocks`"),
        ({"text": "Hello."}, "`blocks` is required"),
        ({"blocks": "Hello."}, "`blocks`"),
        ({"blocks": ["Hello."]}, "`blocks[0]`"),
        ({"blocks": [{}]}, "`blocks[0].text`"),
        (block(text=7), "`blocks[1].text`"),
        (block(text=None), "`blocks[1].text`"),
        (block(kep=[]), "`blocks[1].kep`"),
        (block(keep=[1, 2]), "`blocks[1].keep[0]`"),
        (block(keep=[[1, 2, 3]]), "`blocks[1].keep[0]`"),
        (block(keep=[[1, 2.5]]), "`blocks[1].keep[0][1]`"),
        (block(keep=[[False, True]]), "`blocks[1].keep[0][0]`"),
        (block(keep=[[3, 2]]), "`keep`"),
        (block(keep=[[-1, 2]]), "`keep`"),
        (block(keep=[[0, 11]]), "`blocks[1]`"),
        (block(boundaries=[11]), "`boundaries`"),
        (block(boundaries=["1"]), "`blocks[1].boundaries[0]`"),
        (block(choose=[{"start": 0, "end": 3}]), "`blocks[1].choose[0].text`"),
        (block(choose=[{"start": 0, "end": 3, "text": " "}]), "`choose`"),
        (
            block(choose=[{"start": 0, "end": 3, "text": "a"}, {"start": 2, "end": 4, "text": "b"}]),
            "`choose`",
        ),
        ({**block(), "level": "Z9"}, "`level`"),
        ({**block(), "level": ["B1"]}, "`level`"),
        ({**block(), "engine": "magic"}, "`engine`"),
        ({**block(), "domain": "../astrology"}, "domain"),
        ({**block(), "language": "xx"}, "language"),
        ({**block(), "words": "yes"}, "`words`"),
        ({**block(), "split": 0}, "`split`"),
        ({**block(), "known": "port"}, "`known`"),
        ({**block(), "known": [["port"]]}, "`known[0]`"),
        ({**block(), "levle": "B1"}, "`levle`"),
    ],
)
def test_a_wrong_field_is_named(client, body, named):
    reply = client.post("/v1/simplify", json=body)
    assert reply.status_code == 400
    assert named in reply.json["error"]["message"]


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"start": 0}, "`end`"),
        ({"start": 2, "end": 2}, "`start`"),
        ({"start": 0, "end": 6}, "`end`"),
        ({"start": "0", "end": 4}, "`start`"),
        ({"start": 0, "end": 4, "engine": "magic"}, "`engine`"),
    ],
)
def test_a_wrong_field_of_a_suggestion_is_named(client, fields, named):
    reply = client.post("/v1/suggest", json={"text": "Fine.", **fields})
    assert reply.status_code == 400
    assert named in reply.json["error"]["message"]


@pytest.mark.parametrize(
    "body",
    [b"", b'{"blocks": [', b"\xff\xfe{}", b"[" * 200_000, b'{"a":' * 100_000, b"[" + b"9" * 9000 + b"]"],
    ids=["empty", "cut short", "not UTF-8", "deep list", "deep object", "long number"],
)
def test_what_is_not_json_is_refused(client, body):
    reply = client.post("/v1/simplify", data=body, content_type="application/json")
    assert (reply.status_code, reply.json["error"]["code"]) == (400, "invalid_json")


@pytest.mark.parametrize(
    ("path", "body", "limit"),
    [
        ("/v1/simplify", {"blocks": [{"text": ""}] * 1001}, "1,000"),
        ("/v1/simplify", {"blocks": [{"text": "a" * 50_001}]}, "50,000"),
        ("/v1/simplify", {"blocks": [{"text": "a" * 50_000}] * 21}, "1 MiB"),
        ("/v1/suggest", {"text": "a" * 50_001, "start": 0, "end": 1}, "50,000"),
    ],
)
def test_past_a_limit_the_limit_is_named(client, path, body, limit):
    reply = client.post(path, json=body)
    assert reply.status_code == 413
    assert limit in reply.json["error"]["message"]


@pytest.mark.parametrize(
    "texts", [[""] * 1000, ["😀" * 50_000], ["a" * 50_000]], ids=["many", "emoji", "long"]
)
def test_a_request_at_a_limit_is_served(client, texts):
    reply = client.post("/v1/simplify", json={"blocks": [{"text": text} for text in texts]})
    assert [result["text"] for result in reply.json["blocks"]] == texts


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(exclude_categories=())),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["start", "end", "text"]), inner)
    ),
    max_leaves=6,
)
OPTIONS = ["blocks", "level", "engine", "domain", "language", "words", "split", "known"]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([*OPTIONS, "text", "keep", "boundaries", "choose"]), ANY_JSON)
def test_no_value_in_any_field_breaks_the_server(client, name, value):
    body = {**block(), name: value} if name in OPTIONS else block(**{name: value})
    assert client.post("/v1/simplify", json=body).status_code in (200, 400)
