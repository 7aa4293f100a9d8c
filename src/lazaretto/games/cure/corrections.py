# uncompiled: cold code
"""Correcting The Cure, with what is known of its event deck kept."""

from collections.abc import Iterator

from lazaretto.engine.corrections import Corrector, Data, corrected, counts_changed
from lazaretto.engine.facts import Fact
from lazaretto.engine.state import State
from lazaretto.games.cure import box_file
from lazaretto.games.cure.terms import BIOHAZARD, FACE_IDS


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
        if question["of"] != "event":
            return list(FACE_IDS) if self.replaceable(state, question) else []
        view = state.view(None)
        # In the set-up nothing has gone under the deck, but a card may have been told wrongly.
        return list(state.lexicon().words["event"] if view["phase"] == "setup" else view["known"]["bottom"])

    def replaceable(self, state: State, question: Data) -> list[str]:
        """The roles' faces are unconfirmed, so a group's dice may differ. Those in sight are certain."""
        if question["of"] != "face":
            return []
        seen = {FACE_IDS[BIOHAZARD], *question["told"], *(state.view(None)["dice"] or [])}
        return [face for face, ways in question["weights"].items() if face not in seen or ways > 1]

    def replacing(self, state: State, answer: str, instead: str) -> tuple[Data, Fact]:
        data = state.snapshot()
        box = box_file.check_box(data["options"].get("box", {}))
        dice = box["role_dice"][data["players"][state.turn]["role"]]
        faces = list(dice["faces"])
        faces[faces.index(instead)] = answer
        dice["faces"] = faces
        kinds = {"face": "face", "instead": "face"}
        fact: Fact = {"kind": "dice-corrected", "seat": state.turn, "face": answer, "instead": instead}
        return data | {"options": data["options"] | {"box": box}}, fact | {"kinds": kinds}

    def making_possible(self, state: State, question: Data, card: str) -> Iterator[Data]:
        known = state.view(None)["known"]
        yield _with_deck(
            state.snapshot(), [*known["unseen"], card], [one for one in known["bottom"] if one != card]
        )
