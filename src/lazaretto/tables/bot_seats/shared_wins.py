"""Wins that take a bot's turn and a person's event, or the other way round."""

from lazaretto.bots.evaluators import new_evaluator
from lazaretto.tables.access import hidden_hands
from lazaretto.tables.metadata import Metadata
from lazaretto.tables.table import Table


def partners(metadata: Metadata, *others: int) -> list[int]:
    """The seats that will see a win, and play their events for it unasked."""
    return [*(n for n in metadata.of_kind("bot") if metadata.seats[n].bot != "random"), *others]


def bots_to_ask(table: Table) -> list[int]:
    """In the middle of a person's actions, the bots whose events might win the game."""
    metadata, state = table.metadata, table.state
    if metadata.seats[state.seat()].bot:
        return []
    holders = [n for n in partners(metadata) if state.moves(n)]
    return holders if holders and _in_reach(table) else []


def people_to_ask(table: Table) -> list[int]:
    """When a bot is to move, the people whose events might win the game. One refusal ends the asking."""
    metadata, state = table.metadata, table.state
    if state.seat() not in partners(metadata) or metadata.closed_to_bots or metadata.pause.plan:
        return []
    seen = hidden_hands.face_up(metadata, []) if hidden_hands.hidden(state) else -1
    holders = [n for n in metadata.of_kind("person") if seen >> n & 1 and state.moves(n)]
    return holders if holders and _in_reach(table) else []


def _in_reach(table: Table) -> bool:
    return new_evaluator(table.state.rules.id).might_win(table.state)
