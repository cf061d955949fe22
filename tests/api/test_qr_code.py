from tests.support.seats import Seat, ok

FINDER = ["1111111", "1000001", "1011101", "1011101", "1011101", "1000001", "1111111"]


def test_the_longest_text_makes_a_square_with_no_margin_and_no_record(server):
    gm = Seat.new_session(server)
    rows = ok(gm.post("/qr-code", text="ж" * 300))["rows"]
    assert {len(row) for row in rows} == {len(rows)}
    assert [row[:7] for row in rows[:7]] == [row[-7:] for row in rows[:7]] == FINDER
    assert gm.last_seq() == 1
