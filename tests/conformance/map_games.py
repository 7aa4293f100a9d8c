"""What the map games' `joins_*` files share."""

from collections import Counter


def check_cards_and_cubes(now, start, most_in_a_city=3):
    totals = Counter()
    for colours in now["cubes"].values():
        assert all(1 <= cubes <= most_in_a_city for cubes in colours.values())
        totals.update(colours)
    assert all(cubes <= 24 for cubes in totals.values())
    assert not totals.keys() & set(now.get("eradicated", []))
    if start["phase"] == "setup":
        return
    cities = set(start["infection_deck"] + start["infection_discard"])
    infection = now["infection_deck"] + now["infection_discard"]
    assert len(set(infection)) == len(infection)
    # Resilient Population can be played twice, the second time by the Contingency Planner.
    assert set(infection) <= cities and len(infection) >= len(cities) - 2
    cards, first = _player_cards(now), _player_cards(start)
    to_resolve = sum(step["step"] == "epidemic" for step in now["steps"])
    lost = first - cards
    epidemics_drawn = lost.pop("epidemic", 0)
    assert epidemics_drawn == now["epidemics"] + to_resolve or now["outcome"]
    assert not cards - first
    assert not lost.keys() & cities
    assert not lost or any(player["role"] == "contingency-planner" for player in now["players"])


def _player_cards(snapshot):
    cards = Counter(snapshot["player_deck"] + snapshot["player_discard"])
    for player in snapshot["players"]:
        cards.update(player["hand"] + ([player["stored"]] if player.get("stored") else []))
    return cards


def reshuffle_hidden(snapshot, seat, rng, acting=("epidemic",), events=()):
    """Cards that are `acting` when drawn stay in their pile. `events` default to all but the cities."""
    known = snapshot["known"]
    deck, seen = snapshot["player_deck"], known["player_seen"]
    places = [(deck, index) for index in range(seen, len(deck)) if deck[index] not in acting]
    if snapshot["options"].get("hidden_hands"):
        # A hand beside the current player's pawn is partly shown to them.
        here = snapshot["players"][snapshot["turn"]]["city"]
        for other, player in enumerate(snapshot["players"]):
            if other != seat and player["city"] != here:
                hand = player["hand"]
                places += [(hand, i) for i, card in enumerate(hand) if card not in snapshot["shown"]]
    cards = [pile[index] for pile, index in places]
    rng.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    boxed = snapshot.get("boxed")
    if boxed:
        cities = set(snapshot["infection_deck"] + snapshot["infection_discard"])
        for pile, index in places:
            if pile[index] in events if events else pile[index] not in cities:
                other = rng.randrange(len(boxed))
                pile[index], boxed[other] = boxed[other], pile[index]
    for cards, sizes in (
        (deck, known["player_piles"]),
        (snapshot["infection_deck"], known["infection_layers"]),
    ):
        start = 0
        for size in sizes:
            cards[start : start + size] = rng.sample(cards[start : start + size], size)
            start += size
    snapshot["seed"] = rng.randrange(2**50)
