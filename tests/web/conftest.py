from pathlib import Path

import pytest
import yaml
from flask.testing import FlaskClient
from jsonschema import Draft202012Validator
from plainly.web.app import Backend, create_app

CONTRACT = yaml.safe_load((Path(__file__).parents[2] / "shared" / "openapi.yaml").read_bytes())


def validate(body, described):
    schema = described["content"]["application/json"]["schema"]
    Draft202012Validator({**schema, "components": CONTRACT["components"]}).validate(body)


class ContractClient(FlaskClient):
    """Checks every exchange with the API against shared/openapi.yaml."""

    def open(self, *arguments, **options):
        reply = super().open(*arguments, **options)
        operation = CONTRACT["paths"].get(reply.request.path, {}).get(reply.request.method.lower())
        if operation:
            described = operation["responses"].get(str(reply.status_code))
            assert described, f"{reply.status_code} is not in the contract: {reply.text}"
            if "$ref" in described:
                described = CONTRACT["components"]["responses"][described["$ref"].rpartition("/")[2]]
            validate(reply.json, described)
            if reply.status_code == 200 and "json" in options:
                validate(options["json"], operation["requestBody"])
        return reply


@pytest.fixture(scope="session")
def client_of():
    def make(backend, allowed_origins=()):
        app = create_app(backend, allowed_origins)
        app.test_client_class = ContractClient
        return app.test_client()

    return make


@pytest.fixture(scope="session")
def client(client_of, simplifier):
    return client_of(Backend(simplifier), ["http://localhost:3000"])
