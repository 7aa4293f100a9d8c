"""The server's own moves: bots' turns, and going on through windows.

Timers are a convenience. What is due is stored with each table, so a sweep finds the work that a dead
worker left; where two workers do the same work, the second finds the table changed and gives up.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from lazaretto.tables.bot_seats import shared_wins
from lazaretto.tables.bot_seats.plans import Plan, Planning
from lazaretto.tables.bot_seats.processes import BotProcesses
from lazaretto.tables.errors import Damaged, NotFound, Stale, Unavailable
from lazaretto.tables.play import pacing, playing
from lazaretto.tables.service import Tables
from lazaretto.tables.storage import store
from lazaretto.tables.table import Table

log = logging.getLogger("lazaretto")

SWEEP_SECONDS = 2
_RETRY_SECONDS = 30


class Driver:
    def __init__(self, tables: Tables, bot_processes: BotProcesses) -> None:
        self._tables = tables
        self._thinkers = bot_processes
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._running: dict[str, asyncio.Task[None]] = {}
        tables.on_change.append(self._follow)

    async def run(self) -> None:
        grace = 0  # After the first sweep, leave a table to the worker that is about to move there.
        try:
            while True:
                with suppress(Unavailable):
                    await self._sweep(time.time() - grace)
                grace = SWEEP_SECONDS
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            for timer in self._timers.values():
                timer.cancel()
            for task in self._running.values():
                task.cancel()

    async def _sweep(self, moment: float) -> None:
        for table_id in await self._tables.database.read(
            lambda connection: store.overdue(connection, moment)
        ):
            if table_id not in self._timers and table_id not in self._running:
                self._start(table_id)

    def _follow(self, table_id: str, table: Table | None) -> None:
        self._schedule(table_id, table.sheet.due if table else None)

    def _schedule(self, table_id: str, due: float | None) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        if due is not None:
            delay = max(0, due - time.time())
            self._timers[table_id] = asyncio.get_running_loop().call_later(delay, self._start, table_id)

    def _start(self, table_id: str) -> None:
        self._timers.pop(table_id, None)
        if table_id in self._running:
            self._schedule(table_id, time.time() + 0.02)
        else:
            self._running[table_id] = asyncio.create_task(self._attend(table_id))

    async def _attend(self, table_id: str) -> None:
        try:
            await self._advance(await self._tables.get(table_id, None))
        except (NotFound, Stale, Unavailable):
            pass  # Whatever is still due is found by the next sweep.
        except Damaged:
            log.exception("Table %s is damaged", table_id)
            with suppress(Unavailable):
                await self._tables.database.write(lambda connection: store.shelve(connection, table_id))
        except Exception:
            log.exception("Could not go on at table %s", table_id)
            self._schedule(table_id, time.time() + _RETRY_SECONDS)
        finally:
            del self._running[table_id]

    async def _advance(self, table: Table) -> None:
        sheet = table.sheet
        if sheet.due is None:
            return
        rest = self._thinkers.wait(sheet.owner) if sheet.of_kind("bot") else 0
        if rest or sheet.due > time.time():
            self._schedule(sheet.id, max(sheet.due, time.time() + rest))
            return
        decided = await self._decide(table)

        def apply(fresh: Table) -> None:
            now = fresh.sheet
            same_seats = [seat.bot for seat in now.seats] == [seat.bot for seat in sheet.seats]
            if (
                now.due is None
                or (now.clock and now.clock.deciding and now.due > time.time())
                or not same_seats
                or (now.seq, now.pause.ending) != (sheet.seq, sheet.pause.ending)
            ):
                raise Stale
            decided(fresh)

        await self._tables.change(sheet.id, None, apply)

    async def _decide(self, table: Table) -> Callable[[Table], None]:
        sheet, current = table.sheet, table.state.seat()
        for seat in pacing.bots_to_ask(table):
            if plan := await self._planning(table, seat).plan():
                return _bot_plays(seat, plan)
        if pacing.ending(table):
            return lambda fresh: playing.go_on(fresh, "end")
        if people := shared_wins.people_to_ask(table):
            view = self._planning(table, current).view(table.state)
            if line := await self._thinkers.win_with(sheet.owner, view, people):
                return lambda fresh: _ask_to_win(fresh, line)
        if sheet.seats[current].bot and (plan := await self._planning(table, current).plan()):
            return _bot_plays(current, plan)
        if sheet.clock:
            return lambda fresh: playing.go_on(fresh, "continue")
        return _nobody_plays

    def _planning(self, table: Table, seat: int) -> Planning:
        sheet = table.sheet
        choose = partial(self._thinkers.choose, sheet.owner, sheet.id, sheet.seats[seat].bot or "")
        return Planning(table, seat, choose)


def _bot_plays(seat: int, plan: Plan) -> Callable[[Table], None]:
    def play(table: Table) -> None:
        sheet, pause = table.sheet, table.sheet.pause
        person_ending = pause.ending and sheet.seats[table.state.turn].kind == "person"
        # A pick that leaves the bot no other way needs no second asking.
        playing.submit(table, [seat], plan.now, granted=sheet.closed_to_bots)
        if not sheet.ask:
            sheet.pause.plan = plan.later
        if person_ending:  # Their word stands through the bot's event; a bot would think again.
            sheet.pause.ending, sheet.pause.request = True, pause.request

    return play


def _ask_to_win(table: Table, line: list[tuple[int, str]]) -> None:
    """With the word of the people who have a move in it, the whole line is played."""
    sheet, seats = table.sheet, sorted({seat for seat, _ in line})
    people = [n for n in seats if not sheet.seats[n].bot]
    ask = playing.open_ask(sheet, "move", table.state.seat(), people, seats, None)
    ask.moves = [move for _, move in line]


def _nobody_plays(table: Table) -> None:
    table.sheet.pause.bots_asked = True
