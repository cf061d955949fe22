"""The application as a worker process runs it, with nothing that the command line has set."""

import asyncio

import httpx

from tests.packs.support import EXAMPLES
from tests.support.seats import ok
from weevil.engine.content.packs import NO_PACKS, packs_in_use
from weevil.server import logs
from weevil.server.app import create_app
from weevil.settings import Settings


def test_a_link_may_name_the_operators_packs_whatever_came_before(tmp_path, monkeypatch):
    monkeypatch.setattr(logs, "configure", lambda _: None)
    packs = [EXAMPLES / "marsh.yaml"]
    app = create_app(Settings(redis_url=None, data_dir=tmp_path, packs=packs, access_log=False))

    async def follow_the_link():
        # What a session's call leaves to the one pipelined behind it.
        packs_in_use.set(NO_PACKS)
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            link = "/v1/fly-princess/character?seed=1&classId=marsh:firefly"
            return await client.get(f"http://127.0.0.1{link}")

    assert ok(asyncio.run(follow_the_link()))["className"] == "Firefly"
