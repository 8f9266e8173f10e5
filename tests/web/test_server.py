"""The app under waitress, over real sockets."""

import http.client
import json
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from plainly.simplifier import Simplifier
from plainly.web.app import Backend, create_app
from plainly.web.server import listening
from serving import Server

SENTENCE = "In {} the firm purchased numerous vehicles, and it subsequently abandoned them near the estuary."


@pytest.fixture
def backend(simplifier):
    return Backend(simplifier)


@pytest.fixture
def server(backend):
    with listening(create_app(backend), 0) as address:
        yield Server(None, address, None)


def test_eight_clients_at_once_get_the_answers_that_each_would_get_alone(server):
    jobs = [
        ([SENTENCE.format(1800 + 10 * client + index) for index in range(4)], level, engine)
        for client, (level, engine) in enumerate(
            (level, engine) for level in ("A2", "B1", "B2", "C1") for engine in ("context", "light-ls")
        )
    ]
    with ThreadPoolExecutor(8) as clients:
        replies = list(clients.map(lambda job: server.simplify(job[0], level=job[1], engine=job[2]), jobs))
    alone = Simplifier()  # with a cache of its own
    for (texts, level, engine), reply in zip(jobs, replies, strict=True):
        expected = [alone.simplify(text, level=level, engine=engine).text for text in texts]
        assert [block["text"] for block in reply["blocks"]] == expected


def test_health_and_a_short_request_are_answered_while_eight_others_are_at_work(server, backend, simplifier):
    all_at_work, released = threading.Barrier(9), threading.Event()

    class HoldsLongPages:
        domains, languages = simplifier.domains, simplifier.languages

        def simplify_blocks(self, blocks, options):
            if len(blocks) > 1:
                all_at_work.wait(60)
                released.wait(60)
            return simplifier.simplify_blocks(blocks, options)

    backend.simplifier = HoldsLongPages()
    with ThreadPoolExecutor(8) as clients:
        pages = [clients.submit(server.simplify, ["One.", "Two."]) for _ in range(8)]
        all_at_work.wait(60)
        assert server.health().status_code == 200
        assert server.simplify(["Short."])["blocks"][0]["text"] == "Short."
        assert not any(page.done() for page in pages)
        released.set()


def test_a_client_that_sends_too_much_can_still_read_the_refusal(server):
    reply = server.request("POST", "/v1/simplify", json={"blocks": [{"text": "a" * 5_000_000}]})
    assert (reply.status_code, reply.json()["error"]["code"]) == (413, "too_large")


@pytest.mark.parametrize(("length", "status"), [("9000000000", 413), ("many", 400)])
def test_an_absurd_length_is_refused_before_any_body_is_sent(server, length, status):
    connection = http.client.HTTPConnection(server.address.removeprefix("http://"), timeout=60)
    connection.request("POST", "/v1/simplify", headers={"Content-Length": length})
    reply = connection.getresponse()
    assert (reply.status, list(json.load(reply))) == (status, ["error"])
    connection.close()


def test_a_large_exchange_never_reaches_the_disk(server, monkeypatch):
    def no_files(*arguments, **options):
        raise AssertionError("a temporary file was asked for")

    monkeypatch.setattr(tempfile, "TemporaryFile", no_files)
    texts = ["1" * 1000] * 1000
    assert [block["text"] for block in server.simplify(texts)["blocks"]] == texts
