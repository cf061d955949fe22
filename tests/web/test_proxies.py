"""The configurations of docs/proxies.md, run by nginx and Caddy themselves."""

import re
import socket
import ssl
import subprocess
from contextlib import suppress

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.support.docs import DOCS
from tests.support.forking import ForkedServer
from tests.support.operating import log_lines, receive, send, subscribe
from tests.support.page import roll_expression, rolls
from tests.support.seats import Seat, ok
from tests.support.servers import Process, environment

BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", (DOCS / "proxies.md").read_text(), re.DOTALL))
UNCHECKED = ssl.create_default_context()
UNCHECKED.check_hostname, UNCHECKED.verify_mode = False, ssl.CERT_NONE


class Proxy(Process):
    """Only the addresses and the certificate differ from the page."""

    def __init__(self, folder, weevil):
        super().__init__(folder)
        self.weevil = weevil
        self.url = f"https://127.0.0.1:{self.port}/weevil"
        self.http = httpx.Client(base_url=self.url, verify=UNCHECKED, trust_env=False, timeout=60)
        files = ["-keyout", self.folder / "key.pem", "-out", self.folder / "cert.pem"]
        names = ["-subj", "/CN=weevil", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(
            ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *files, *names], check=True
        )

    def configured(self, text):
        path = self.folder / "conf"
        path.write_text(
            text.replace(":8000", f":{self.weevil.port}").replace("/etc/weevil", str(self.folder))
        )
        return str(path)

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


class Nginx(Proxy):
    def command(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {self.folder};" for kind in kinds)
        site = BLOCKS["nginx"].replace("listen 443", f"listen 127.0.0.1:{self.port}")
        alone = f"daemon off; master_process off; pid {self.folder}/pid; events {{}}"
        whole = f"{alone} http {{ {folders} {site} }}"
        return ["nginx", "-e", "stderr", "-c", self.configured(whole)]


class Caddy(Proxy):
    def command(self):
        tls = "tls /etc/weevil/cert.pem /etc/weevil/key.pem"
        here = f"https://127.0.0.1:{self.port} {{\nbind 127.0.0.1\n{tls}"
        whole = "{\nadmin off\nauto_https off\n}\n" + BLOCKS["caddyfile"].replace(
            "weevil.example {", here
        )
        return ["caddy", "run", "--adapter", "caddyfile", "--config", self.configured(whole)]

    def env(self):
        return environment(HOME=self.folder, XDG_DATA_HOME=self.folder, XDG_CONFIG_HOME=self.folder)


@pytest.fixture(scope="module")
def weevil(tmp_path_factory):
    settings = dict(line.split("=") for line in BLOCKS["text"].splitlines())
    with ForkedServer(tmp_path_factory.mktemp("weevil"), **settings) as running:
        yield running


@pytest.fixture(scope="module", params=[Nginx, Caddy])
def proxy(request, tmp_path_factory, weevil):
    with request.param(tmp_path_factory.mktemp("proxy"), weevil) as running:
        yield running


def test_a_sheets_link_opens_and_the_metrics_do_not(proxy):
    rolled = ok(proxy.http.post("/v1/pirate-borg/roll-character"))["result"]["character"]
    assert ok(proxy.http.get(httpx.URL(proxy.url).join(rolled["url"]))) == rolled
    assert ok(proxy.http.get("/openapi.json"))["servers"] == [{"url": "/weevil"}]
    for path in ("/metrics", "/metrics/", "/weevil/metrics"):
        assert proxy.http.get(path).status_code == 404


def test_a_proxy_may_pass_the_prefix_on(weevil):
    assert weevil.http.get("/weevil/v1/games").is_success


def test_the_client_is_the_callers_address_whatever_it_claims(proxy, weevil):
    proxy.http.get("/v1/games", headers={"X-Forwarded-For": "192.0.2.7"})
    assert log_lines(weevil)[-1]["client"] == "127.0.0.1"


def test_an_etag_comes_back_as_the_proxy_gave_it(proxy):
    gm = Seat.new_session(proxy)
    path = f"/characters/{gm.store_pirate()}"
    etag = gm.get(path).headers["etag"]
    assert gm.request("GET", path, {"If-None-Match": etag}).status_code == 304
    assert [gm.patch(path, {"If-Match": etag}, silver=1).status_code for _ in "12"] == [200, 412]
    assert gm.request("GET", path, {"If-None-Match": etag}).status_code == 200


def test_feeds_and_sockets_are_live(proxy):
    gm = Seat.new_session(proxy)
    with gm.live() as events:
        assert gm.roll()["hash"] == next(events)["hash"]
    url, protocols = f"{proxy.url.replace('http', 'ws')}/graphql", ["graphql-transport-ws"]
    with connect(url, subprotocols=protocols, ssl=UNCHECKED, proxy=None) as opened:
        send(opened, type="connection_init", payload=gm.authorization)
        receive(opened)
        assert subscribe(opened, gm)["payload"]["data"] == {"events": {"seq": 1}}


def test_every_page_works(proxy, sit, visit):
    page = sit(Seat.new_session(proxy), ignore_https_errors=True)
    roll_expression(page, "2d6")
    expect(rolls(page)).to_have_count(1)
    for path in ("/docs/", "/graphql"):
        page = visit(proxy.url + path, ignore_https_errors=True)
        assert page.url == proxy.url + path.rstrip("/")
        page.locator("#practice").click()
        expect(page.locator("#status")).to_contain_text(re.compile("[0-9a-f]{20}"))
