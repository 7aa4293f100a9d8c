"""The OpenAPI document: Schemathesis holds the server to it, and released programs hold it still."""

import json
import os
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from server_process import ServerProcess
from visitors import Visitor, position

from lazaretto.server.app import create_app
from lazaretto.server.settings import Settings

DOCUMENT = create_app(Settings("")).openapi()
OPERATIONS = [found.ok() for found in schemathesis.openapi.from_dict(DOCUMENT).get_all_operations()]
RELEASED = json.loads((Path(__file__).parent / "samples" / "openapi-0.1.json").read_text())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    process = ServerProcess(tmp_path_factory.mktemp("fuzzed"))
    yield process
    process.stop()


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_generated_requests_get_documented_answers(server, operation):
    host = Visitor(server.http, server.key)
    place = host.load(
        position(["airlift"], [], actions=1, player_deck=["lima", "tokyo"])
    )  # Hints are quick here.
    cases = operation.as_strategy() | operation.as_strategy(generation_mode=GenerationMode.NEGATIVE)

    @given(cases)
    @settings(
        max_examples=int(os.environ.get("LAZARETTO_EXAMPLES", 6)),
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    def send(case):
        # A made-up id would be turned away at the door.
        if "table_id" in (case.path_parameters or {}):
            case.path_parameters["table_id"] = place.id
        checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
        case.validate_response(case.call(server.url, headers=host.headers, timeout=120), checks=checks)

    send()


def test_released_routes_and_fields_remain():
    for path, methods in RELEASED["paths"].items():
        for method, parameters in methods.items():
            now = DOCUMENT["paths"][path][method].get("parameters", [])
            assert set(parameters) <= {parameter["name"] for parameter in now}, path
    for name, fields in RELEASED["schemas"].items():
        assert set(fields) <= DOCUMENT["components"]["schemas"][name]["properties"].keys(), name
