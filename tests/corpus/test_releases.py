"""Every release's corpus still holds. Its files were written by that release: never again."""

import json
import re

import pytest
from graphql import build_schema, find_breaking_changes

from tests.corpus.files import CORPORA, holds, ids_of, unpacked
from tests.corpus.surface import breaks
from tests.support.seats import ok
from tests.support.servers import run_weevil
from weevil.api.graphql.schema import schema

pytestmark = pytest.mark.long

each_release = pytest.mark.parametrize("corpus", CORPORA, ids=lambda folder: folder.name)
EXPORTS = [export for corpus in CORPORA for export in sorted(corpus.glob("*.jsonl.xz"))]


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_roll_replays(export):
    text = unpacked(export)
    done = run_weevil("verify", "-", "--json", stdin=text)
    assert done.returncode == 0, done.stdout
    lines = map(json.loads, text.splitlines())
    rolls = sum("roll" in json.loads(line.get("private", line["record"]))["act"] for line in lines)
    assert json.loads(done.stdout)["resultsReplayed"] == rolls > 2000


@each_release
def test_no_link_has_changed(server, corpus):
    for kept in json.loads(unpacked(corpus / "links.json.xz")):
        sheet, link = kept["sheet"], kept["link"]
        latest = ok(server.http.post(re.sub(r"character\?.*", "roll-character", link)))
        for url in (link, sheet["url"], f"{link}&rulesVersion={latest['rulesVersion']}"):
            assert holds(ok(server.http.get(url)), sheet), url


@each_release
def test_no_id_is_gone(corpus):
    for game, ids in json.loads(unpacked(corpus / "ids.json.xz")).items():
        assert set(ids) <= set(ids_of(game))


@each_release
def test_every_public_python_name_takes_what_it_took(corpus):
    assert list(breaks(json.loads(unpacked(corpus / "python.json.xz")))) == []


@each_release
def test_no_graphql_client_is_broken(corpus):
    released = build_schema(unpacked(corpus / "schema.graphql.xz"))
    assert find_breaking_changes(released, build_schema(str(schema()))) == []


@each_release
def test_every_route_field_and_enum_value_is_still_there(server, corpus):
    def names(document):
        for path, methods in document["paths"].items():
            for method, operation in methods.items():
                yield path, method, operation["operationId"]
                yield from ((path, method, each.get("name")) for each in operation["parameters"])
        for name, shape in document["components"]["schemas"].items():
            yield from (
                (name, each) for each in (*shape.get("properties", ()), *shape.get("enum", ()))
            )

    released = json.loads(unpacked(corpus / "openapi.json.xz"))
    assert set(names(released)) - set(names(ok(server.http.get("/openapi.json")))) == set()
