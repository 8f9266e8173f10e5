"""The extension's side of the exchanges in shared/examples, which the server is tested against too."""

import json

import pytest
from playwright.sync_api import expect

from browser.harness.programs import REPOSITORY

EXAMPLES = {
    path.stem: json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((REPOSITORY / "shared" / "examples").glob("*.json"))
}
BLOCK_DEFAULTS = {"keep": [], "boundaries": [], "choose": []}


def play(relay, name):
    """Answers the example's route with its reply, and gives its request and reply bodies."""
    request, reply = EXAMPLES[name]["request"], EXAMPLES[name]["reply"]
    others = relay.answer
    relay.answer = lambda path, body: (
        (reply["status"], reply["body"]) if path == request["path"] else others(path, body)
    )
    return request.get("body"), reply["body"]


def test_every_example_is_played_here():
    assert set(EXAMPLES) == {
        "choose",
        "code-points",
        "error",
        "health",
        "hint",
        "loading",
        "split",
        "suggest",
        "word",
    }


@pytest.mark.parametrize("name", ["word", "code-points", "hint", "split"])
def test_simplify(name, relay, browser, simplified):
    request, reply = play(relay, name)
    block = {**BLOCK_DEFAULTS, **request["blocks"][0]}
    markup = block["text"]
    for start, end in reversed(block["keep"]):
        markup = f'{markup[:start]}<a href="/">{markup[start:end]}</a>{markup[end:]}'
    browser.set(words=request.get("words", True))
    tab = simplified(f"<p>{markup}</p>")

    [sent] = relay.simplify_requests()
    assert {**sent["blocks"][0], "boundaries": []} == block
    assert all(sent[option] == request[option] for option in request.keys() - {"blocks"})
    assert tab.text() == reply["blocks"][0]["text"]
    assert tab.marked("hint") == [hint["original"] for hint in reply["blocks"][0]["hints"]]


def test_suggest(relay, open_page):
    request, reply = play(relay, "suggest")
    tab = open_page(f"<p>{request['text']}</p>")
    tab.probe("select", request["text"][request["start"] : request["end"]])
    tab.run("explain-word")

    expect(tab.tooltip).to_contain_text(reply["meaning"])
    expect(tab.tooltip.locator(".chip")).to_have_text([reply["choice"]])
    assert request.items() <= relay.requests[0][1].items()


def test_choose(relay, open_page):
    [block] = EXAMPLES["choose"]["request"]["body"]["blocks"]
    [choice] = block["choose"]
    relay.answer = lambda path, body: (200, {"candidates": [], "choice": choice["text"], "meaning": None})
    _, reply = play(relay, "choose")
    tab = open_page(f"<p>{block['text']}</p>")
    tab.probe("select", block["text"][choice["start"] : choice["end"]])
    tab.run("explain-word")
    tab.press_in_tooltip(choice["text"])

    tab.expect().to_have_text(reply["blocks"][0]["text"])
    assert relay.simplify_requests()[0]["blocks"][0]["choose"] == [choice]


def test_error(relay, simplified):
    _, reply = play(relay, "error")
    expect(simplified("<p>Hello.</p>").notices).to_contain_text(reply["error"]["message"])


def test_loading_then_health(relay, browser, article):
    play(relay, "loading")
    popup = browser.popup(article)
    expect(popup.locator("#server-state")).to_have_text("Server is starting")
    _, reply = play(relay, "health")
    expect(popup.locator("[name=domain] option")).to_have_text([name.title() for name in reply["domains"]])
