"""The Cure in words."""

from lazaretto.pictures.summary import Chip, Data, Disease, TableSummary, name_of, say


def fill_in(summary: TableSummary, view: Data, board: Data) -> None:
    summary.figures = [
        (say("dice-outbreaks"), f"{view['outbreaks']}/{board['limits']['outbreaks']}"),
        (say("picture-track"), f"{view['track']}/{board['infection_track']['last']}"),
        (say("map-rate"), str(view["rate"])),
    ]
    summary.diseases = [_disease(view, colour) for colour in board["colours"]]
    for seat, (player, seen) in enumerate(zip(summary.players, view["players"], strict=True)):
        region = seen["region"]
        player.place = name_of("region", region) if summary.named else say("picture-region", number=region)
        player.items = [
            Chip(say("picture-samples", colour=name_of("colour", colour), count=len(owners)), colour)
            for colour, owners in seen["samples"].items()
        ]
        if seen["helicopter"]:
            player.items.append(Chip(summary.word("face", "helicopter")))
        player.items.append(Chip(say("picture-free-dice", count=view["free_dice"][seat])))
    summary.note(say("picture-dice"), view["dice"] or [])
    costs = board["event_costs"]
    summary.note(
        say("picture-events"), (f"{summary.word('event', one)} ({costs[one]})" for one in view["events"])
    )
    summary.note(say("picture-in-force"), (summary.word("event", one) for one in view["waiting"]))


def _disease(view: Data, colour: str) -> Disease:
    dice = {say("picture-region", number=region): one for region, one in view["regions"].items()}
    dice |= {place: view[place] for place in ("centre", "cdc")}
    cured = colour in view["cured"]
    status = say("picture-bag", count=view["bag"].get(colour, 0), stage="cured" if cured else "")
    return Disease(
        colour, status, [f"{place} x{one[colour]}" for place, one in dice.items() if colour in one], cured
    )
