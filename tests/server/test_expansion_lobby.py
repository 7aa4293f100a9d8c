"""A lobby offers the roles of the expansions that its table has."""

from visitors import refusal


def test_a_lobby_takes_its_expansions_roles_and_no_others(new_visitor):
    seats = [{"name": "Ada", "role": "Archivist"}, {"open": True}]
    host = new_visitor().create(lobby=True, seats=seats, options={"expansions": ["on-the-brink"]})
    friend = new_visitor().join(host.get()["links"]["invite"], "Bea")
    friend.post("/seats/1/take")
    assert refusal(friend.send("PATCH", "/seats/1", {"role": "pilot"}))[1] == "needs-options"
    friend.patch("/seats/1", role="Field Operative")
    host.post("/start")
    assert [seat["role"] for seat in host.get()["seats"]] == ["archivist", "field-operative"]
