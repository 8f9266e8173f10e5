import pytest

BODY = {"blocks": [{"text": "Hello."}]}
OWN = "http://127.0.0.1:8737"
GUESTS = ["chrome-extension://abcdefghijklmnop", "moz-extension://0f1e-2d3c", "http://localhost:3000"]


def post(client, **headers):
    return client.post("/v1/simplify", json=BODY, base_url=OWN, headers=headers)


@pytest.mark.parametrize("origin", [*GUESTS, OWN, "http://localhost:8737"])
def test_an_allowed_origin_is_served(client, origin):
    assert post(client, Origin=origin).status_code == 200


@pytest.mark.parametrize("origin", GUESTS)
def test_a_guest_passes_the_preflight_and_may_read_errors(client, origin):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "content-type"}
    preflight = client.options("/v1/simplify", headers={"Origin": origin, **asking})
    assert preflight.headers["Access-Control-Allow-Origin"] == origin
    assert preflight.headers["Access-Control-Allow-Headers"] == "content-type"
    refusal = client.post("/v1/simplify", json={}, headers={"Origin": origin})
    assert refusal.headers["Access-Control-Allow-Origin"] == origin


@pytest.mark.parametrize(
    "origin",
    [
        "https://site.example",
        "null",
        "",
        "http://127.0.0.1:9999",
        "https://127.0.0.1:8737",
        "http://localhost:30000",
        "http://localhost:3000.site.example",
        "https://site.example/chrome-extension://abc",
    ],
)
def test_any_other_origin_is_refused(client, origin):
    for reply in (post(client, Origin=origin), client.options("/v1/simplify", headers={"Origin": origin})):
        assert (reply.status_code, reply.json["error"]["code"]) == (403, "forbidden_origin")
        assert "Access-Control-Allow-Origin" not in reply.headers


@pytest.mark.parametrize("path", ["/", "/v1/health"])
@pytest.mark.parametrize("host", ["site.example", "127.0.0.1.site.example:8737", "localhost.site.example"])
def test_a_foreign_host_header_is_refused(client, host, path):
    reply = client.get(path, headers={"Host": host})
    assert (reply.status_code, reply.json["error"]["code"]) == (400, "bad_host")


@pytest.mark.parametrize(
    "kind", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data", None]
)
def test_only_json_may_be_posted(client, kind):
    assert client.post("/v1/simplify", data='{"blocks": []}', content_type=kind).status_code == 415


def test_json_may_name_its_charset(client):
    reply = client.post("/v1/simplify", data='{"blocks": []}', content_type="application/json; charset=utf-8")
    assert reply.status_code == 200
