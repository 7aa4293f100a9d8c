# uncompiled: cold code
"""Correcting The Cure, with what is known of its event deck kept."""

from collections.abc import Iterator

from lazaretto.engine.corrections import Corrector, Data, corrected, counts_changed
from lazaretto.engine.facts import Fact
from lazaretto.engine.state import State


def _with_deck(data: Data, unseen: list[str], bottom: list[str]) -> Data:
    return data | {"event_deck": unseen + bottom, "known": {"events_seen": len(bottom)}}


class CureCorrector(Corrector):
    hidden_keys = ("event_deck", "known", "draws", "rolls", "chance")
    itemised_keys = ("regions", "bag", "region")

    def fit_decks(self, state: State, data: Data) -> Data:
        before = state.view(None)
        events = state.rules.restore(data | {"event_deck": [], "known": {}}).snapshot()["events"]
        unseen, bottom = before["known"]["unseen"] + before["events"], before["known"]["bottom"]
        return _with_deck(
            data, *([card for card in cards if card not in events] for cards in (unseen, bottom))
        )

    def changes(self, before: Data, after: Data) -> Iterator[Fact]:
        for details in counts_changed(before["regions"], after["regions"], "region"):
            yield corrected("infection-dice", **details | {"region": int(details["region"])})
        for seat, player in enumerate(after["players"]):
            if player["region"] != before["players"][seat]["region"]:
                yield corrected("region", seat=seat, region=player["region"])
        yield from super().changes(before, after)

    def impossible_cards(self, state: State, question: Data) -> list[str]:
        return list(state.view(None)["known"]["bottom"]) if question["of"] == "event" else []

    def making_possible(self, state: State, question: Data, card: str) -> Iterator[Data]:
        known = state.view(None)["known"]
        yield _with_deck(
            state.snapshot(), [*known["unseen"], card], [one for one in known["bottom"] if one != card]
        )
