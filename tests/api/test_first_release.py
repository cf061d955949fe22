"""What programs written for 1.0.0 send, and no schema speaks of."""

import pytest

from tests.support.seats import ok
from weevil.api.endpoint import Request
from weevil.api.endpoints import ENDPOINTS
from weevil.core.reading import read

QUERY = {"query": "{ __typename }"}
ANSWER = {"data": {"__typename": "Query"}}
STRICT = "application/graphql-response+json"


def test_a_retry_is_known_although_its_endpoint_has_gained_a_parameter():
    (endpoint,) = (each for each in ENDPOINTS if each.name == "removeMember")

    def fingerprint(**more):
        given = {"sessionId": "s", "memberId": "m2", "idempotencyKey": "k"} | more
        request = Request(endpoint, None, read(endpoint.parameters, given), None, "token", None)
        return request.caller.retry.fingerprint

    as_stored = "446dda39405cf9aabf8c6653a14eed5d645134602fe3441e8f20ed77dd29a4c0"
    assert fingerprint() == as_stored != fingerprint(forget=True)


@pytest.mark.parametrize("member", ["operationName", "extensions"])
def test_graphql_takes_any_empty_value_for_none(server, member):
    for empty in (None, "", [], {}, False, 0):
        assert ok(server.http.post("/graphql", json=QUERY | {member: empty})) == ANSWER


def test_graphql_ignores_extensions_that_it_cannot_read(server):
    for extensions in ("undefined", "[]", '"a"'):
        assert ok(server.http.get("/graphql", params=QUERY | {"extensions": extensions})) == ANSWER


@pytest.mark.parametrize(
    ("accept", "expected"),
    [
        (f"application/json, {STRICT};q=0.1", (200, "application/json")),
        (f"{STRICT}; q=0, */*", (200, "application/json")),
        (f"{STRICT};charset=utf-8, application/json;q=0.9", (400, STRICT)),
        (f"application/json, {STRICT}", (400, STRICT)),
    ],
)
def test_a_client_that_prefers_plain_json_gets_it(server, accept, expected):
    response = server.http.post("/graphql", json={"query": "{"}, headers={"Accept": accept})
    assert (response.status_code, response.headers["content-type"]) == expected
