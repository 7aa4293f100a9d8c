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
from lazaretto.tables.bot_seats.plans import BotPlan, BotPlanner
from lazaretto.tables.bot_seats.processes import BotProcesses
from lazaretto.tables.errors import Damaged, NotFound, Stale, Unavailable
from lazaretto.tables.play import pacing, playing
from lazaretto.tables.service import Tables
from lazaretto.tables.storage import store
from lazaretto.tables.table import Table
from lazaretto.tables.talk import requesting, saying

log = logging.getLogger("lazaretto")

SWEEP_SECONDS = 2
_RETRY_SECONDS = 30


class Autoplay:
    def __init__(self, tables: Tables, bot_processes: BotProcesses) -> None:
        self._tables = tables
        self._processes = bot_processes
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
        self._schedule(table_id, table.metadata.due if table else None)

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
            self._running[table_id] = asyncio.create_task(self._run_table(table_id))

    async def _run_table(self, table_id: str) -> None:
        try:
            await self._advance(await self._tables.get(table_id, None))
        except (NotFound, Stale, Unavailable):
            pass  # Whatever is still due is found by the next sweep.
        except Damaged:
            log.exception("Table %s is damaged", table_id)
            with suppress(Unavailable):
                await self._tables.database.write(lambda connection: store.clear_due(connection, table_id))
        except Exception:
            log.exception("Could not go on at table %s", table_id)
            self._schedule(table_id, time.time() + _RETRY_SECONDS)
        finally:
            del self._running[table_id]

    async def _advance(self, table: Table) -> None:
        metadata = table.metadata
        if metadata.due is None:
            return
        rest = self._processes.wait(metadata.owner) if metadata.of_kind("bot") else 0
        if rest or metadata.due > time.time():
            self._schedule(metadata.id, max(metadata.due, time.time() + rest))
            return
        decided = await self._decide(table)

        def apply(fresh: Table) -> None:
            now = fresh.metadata
            same_seats = [seat.bot for seat in now.seats] == [seat.bot for seat in metadata.seats]
            if (
                now.due is None
                or (now.clock and now.clock.deciding and now.due > time.time())
                or not same_seats
                or now.talk.revision != metadata.talk.revision
                or (now.seq, now.pause.ending) != (metadata.seq, metadata.pause.ending)
            ):
                raise Stale
            decided(fresh)

        await self._tables.change(metadata.id, None, apply)

    async def _decide(self, table: Table) -> Callable[[Table], None]:
        metadata, current = table.metadata, table.state.seat()
        if (asked := requesting.event_due(table)) is not None:
            plan = await self._planner(table, asked).plan()
            return _bot_plays(asked, plan) if plan else lambda fresh: requesting.give_up_events(fresh, asked)
        for seat in pacing.bots_to_ask(table):
            if (plan := await self._planner(table, seat).plan()) and plan.now != ["continue"]:
                return _bot_plays(seat, plan)
        if pacing.waits_for_group(table):
            return _nobody_plays
        if pacing.ending(table):
            return lambda fresh: playing.play_after_wait(fresh, "end")
        if people := shared_wins.people_to_ask(table):
            view = self._planner(table, current).view(table.state)
            if line := await self._processes.win_with(metadata.owner, view, people):
                return lambda fresh: _ask_to_win(fresh, line)
        if metadata.seats[current].bot and (plan := await self._planner(table, current).plan()):
            return _bot_plays(current, plan)
        if metadata.clock:
            return lambda fresh: playing.play_after_wait(fresh, "continue")
        return _nobody_plays

    def _planner(self, table: Table, seat: int) -> BotPlanner:
        metadata = table.metadata
        choose = partial(self._processes.choose, metadata.owner, metadata.id, metadata.seats[seat].bot or "")
        return BotPlanner(table, seat, choose)


def _bot_plays(seat: int, plan: BotPlan) -> Callable[[Table], None]:
    def play(table: Table) -> None:
        metadata, pause = table.metadata, table.metadata.pause
        person_ending = pause.ending and metadata.seats[table.state.turn].kind == "person"
        # A pick that leaves the bot no other way needs no second asking.
        playing.submit(table, [seat], plan.now, granted=metadata.closed_to_bots)
        if metadata.ask:
            metadata.ask.why = saying.why(table, seat, plan.now + plan.later, metadata.ask.waiting)
        else:
            metadata.pause.plan = plan.later
        if person_ending:  # Their word stands through the bot's event; a bot would think again.
            metadata.pause.ending, metadata.pause.request = True, pause.request

    return play


def _ask_to_win(table: Table, line: list[tuple[int, str]]) -> None:
    """With the word of the people who have a move in it, the whole line is played."""
    metadata, seats = table.metadata, sorted({seat for seat, _ in line})
    people = [n for n in seats if not metadata.seats[n].bot]
    ask = playing.open_ask(metadata, "move", table.state.seat(), people, seats, None)
    ask.moves, ask.why = [move for _, move in line], saying.winning(ask.by, people)


def _nobody_plays(table: Table) -> None:
    table.metadata.pause.bots_asked = True
