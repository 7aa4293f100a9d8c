"""A map game in words."""

from lazaretto.pictures.summary import Chip, Data, Disease, TableSummary, city_name, name_of, say


def fill_in(summary: TableSummary, view: Data, board: Data) -> None:
    cities = {city["id"]: city for city in board["cities"]}

    def card(word: str) -> Chip:
        if word in cities:
            return Chip(city_name(cities[word]) if summary.named else word, cities[word]["colour"])
        return Chip(summary.word("event", word))

    summary.figures = [
        (say("map-outbreaks"), f"{view['outbreaks']}/{board['limits']['outbreaks']}"),
        (say("picture-epidemics"), str(view["epidemics"])),
        (say("map-rate"), str(view["rate"])),
        (say("map-player-deck"), str(view["player_deck"])),
    ]
    summary.diseases = [_disease(view, colour) for colour in board["colours"]]
    for player, seen in zip(summary.players, view["players"], strict=True):
        player.place = card(seen["city"]).name if seen["city"] else ""
        hand = seen["hand"] if isinstance(seen["hand"], list) else seen["shown"]
        player.items = sorted(map(card, hand), key=lambda item: (not item.colour, item.colour))
        if isinstance(seen["hand"], int) and seen["hand"] > len(hand):
            player.items.append(Chip(say("picture-hidden-cards", count=seen["hand"] - len(hand))))
        if seen.get("stored"):
            player.items.append(Chip(say("picture-stored", card=card(seen["stored"]).name)))
        for colour, count in (seen.get("samples") or {}).items():
            player.items.append(
                Chip(say("picture-samples", colour=name_of("colour", colour), count=count), colour)
            )
        marks = [summary.word("scar", scar.partition(":")[0]) for scar in seen.get("scars", [])]
        summary.note(player.role, marks + [summary.word("upgrade", one) for one in seen.get("upgrades", [])])
    if not summary.named:
        _note_pieces(summary, view)
    else:
        placed = [
            piece for piece, places in view.get("pieces", {}).items() if places and type(places) is list
        ]
        summary.note(
            say("picture-markers"), (f"{one[:2].title()} = {name_of('piece', one)}" for one in placed)
        )
    summary.note(
        say("picture-in-force"), (card(one).name for one in view["waiting"] + view.get("in_force", []))
    )
    goals = zip(view.get("objectives", []), view.get("progress", []), strict=True)
    summary.note(say("picture-objectives"), (f"{one['goal']} {done}/{one['count']}" for one, done in goals))
    counters = [
        f"{summary.word('piece', piece)} {count}"
        for piece, count in view.get("pieces", {}).items()
        if type(count) is int
    ]
    summary.note(say("picture-counters"), counters)
    summary.note(say("picture-infection-discards"), (card(one).name for one in view["infection_discard"]))


def _disease(view: Data, colour: str) -> Disease:
    counts = {city: cubes[colour] for city, cubes in view["cubes"].items() if colour in cubes}
    stage = next((key for key in ("eradicated", "cured", "researched") if colour in view.get(key, [])), "")
    places = [f"{city} {counts[city]}" for city in sorted(counts, key=lambda city: -counts[city])]
    return Disease(
        colour, say("picture-supply", count=view["supply"][colour], stage=stage), places, bool(stage)
    )


def _note_pieces(summary: TableSummary, view: Data) -> None:
    """Those that a picture has on its map."""
    summary.note(say("picture-stations"), view.get("stations", []))
    summary.note(say("picture-hospitals"), view.get("hospitals", {}).values())
    summary.note(say("picture-railways"), view.get("railways", []))
    for label, key in (
        ("picture-water", "purification"),
        ("picture-quarantines", "quarantines"),
        ("picture-panic", "panic"),
    ):
        summary.note(say(label), (f"{place} {count}" for place, count in view.get(key, {}).items()))
    summary.note(say("picture-prevention"), filter(None, [view.get("prevention")]))
    summary.note(say("picture-isolated"), view.get("walled", []))
    for piece, places in view.get("pieces", {}).items():
        if isinstance(places, list):
            summary.note(piece, places)
