"""Getting into a session, and out of it."""

from playwright.sync_api import expect

from tests.support.forking import ForkedServer
from tests.support.page import button, rolls


def test_a_private_server_asks_for_its_key(tmp_path, visit):
    with ForkedServer(tmp_path, WEEVIL_CREATE_KEY="open sesame") as server:
        page = visit(f"{server.url}/#/session")
        for key, words in ((None, "This server is private"), ("ключ", "not this server's key")):
            if key:
                page.get_by_label("Server's key").fill(key)
            button(page, "Start as game master").click()
            expect(page.get_by_text(words).first).to_be_visible()
        page.get_by_label("Server's key").fill("open sesame")
        button(page, "Start as game master").click()
        expect(page.locator(".connection[data-live]")).to_be_visible()


def test_a_player_takes_a_new_name_and_leaves(gm, sit):
    seat = gm.invite(name="Bosun")
    seat.roll()
    page, masters = sit(seat), sit(gm)
    button(page, "People").click()
    page.get_by_label("New name").fill("Mate")
    button(page, "Rename").click()
    expect(rolls(masters).first).to_contain_text("Mate")
    button(page, "Leave the session").click()
    button(page.get_by_role("dialog"), "Leave the session").click()
    expect(button(page, "Start as game master")).to_be_visible()
    assert "Mate" not in gm.get("/export").text
