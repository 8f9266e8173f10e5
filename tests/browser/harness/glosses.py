"""What must hold for the glosses on fixtures/cases/glosses.html, in any browser."""

from browser.harness.programs import until

COPIED = "Boats go up the estuary every day. It is cold in the estuary today."


def gloss_of(server):
    """The server's gloss for "estuary"."""
    body = {"blocks": [{"text": "They swam in the estuary."}]}
    [hint] = server.request("POST", "/v1/simplify", json=body).json()["blocks"][0]["hints"]
    return hint["gloss"]


def check_every_place(tab, gloss):
    for place in ("#plain", "#dark", "#shadow", "#scrolling"):
        tab.probe("scrollTo", place, 0)
        until(lambda: tab.probe("labels") == [["estuary", gloss]])
        assert tab.probe("collisions") == []
        assert gloss not in tab.text(place)

    for distance, labels in [(20, [["estuary", gloss]]), (200, []), (0, [["estuary", gloss]])]:
        tab.probe("scrollWithin", "#scrolling div", distance)
        until(lambda labels=labels: tab.probe("labels") == labels)

    tab.probe("scrollTo", "#dark", 35)
    until(lambda: tab.probe("labels") == [])  # the fixed header is over it

    for place in ("#tight", "#turned"):
        tab.probe("scrollTo", place, 0)
        until(lambda place=place: f"estuary ({gloss})" in tab.text(place))
        assert tab.probe("labels") == []
    assert tab.probe("marked", "gloss-on-dark") == [f"({gloss})"]
