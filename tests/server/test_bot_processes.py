import asyncio
import os

import pytest

import lazaretto
from lazaretto.tables.access.rate_limit import RateLimit
from lazaretto.tables.bot_seats.fair_queue import FairQueue
from lazaretto.tables.bot_seats.processes import BotProcesses
from lazaretto.tables.errors import OverLimit, Unavailable


def drain(queue, suits=lambda job: True):
    return list(iter(lambda: queue.take(suits), None))


def test_visitors_take_turns_and_hints_go_first():
    queue = FairQueue()
    for job in ("a1", "a2", "a3", "b1", "b2"):
        queue.add(job[0], job)
    queue.add("b", "review", ahead=True)
    queue.add("c", "hint", urgent=True)
    assert drain(queue) == ["hint", "a1", "review", "a2", "b1", "a3", "b2"]


def test_a_job_waits_for_the_process_that_it_suits():
    queue = FairQueue()
    for job in (1, 2, 3, 4):
        queue.add("a", job)
    assert (drain(queue, lambda job: job % 2 == 0), drain(queue)) == ([2, 4], [1, 3])


def test_endless_hints_do_not_stop_the_bots():
    queue = FairQueue()
    queue.add("a", "bot")
    for visitor in "bcdefg":
        queue.add(visitor, "hint", urgent=True)
    assert drain(queue).index("bot") == 4


def with_thinkers(scenario):
    async def run():
        bot_processes = BotProcesses(1, RateLimit(1, 1000))
        try:
            return await scenario(bot_processes)
        finally:
            bot_processes.close()

    return asyncio.run(run())


def test_a_hint_and_a_bot_pass_a_crowd_of_bots_and_a_review():
    view, finished = lazaretto.new("pandemic", seed=1).view(), []

    async def note(name, work):
        result = await work
        finished.append(name)
        return result

    async def scenario(bot_processes):
        crowd = [
            asyncio.create_task(note("crowd", bot_processes.choose("ada", str(n), "random", view)))
            for n in range(50)
        ]
        review = asyncio.create_task(note("review", bot_processes.run_in_parts("bea", abs, range(-60, 0))))
        await crowd[0]
        with pytest.raises(OverLimit):
            await bot_processes.run_in_parts("bea", abs, [1])
        finished.clear()
        await asyncio.gather(
            note("bot", bot_processes.choose("cat", "table", "random", view)),
            note("hint", bot_processes.run_urgent("bea", abs, -1)),
        )
        await asyncio.gather(*crowd)
        return await review

    assert with_thinkers(scenario) == list(range(60, 0, -1))
    assert finished.index("hint") <= 2
    assert finished.index("bot") <= 4
    assert finished[-1] == "review"


def test_work_goes_on_after_an_error_a_dead_process_and_a_visitor_who_gave_up():
    async def scenario(bot_processes):
        with pytest.raises(ValueError, match="literal"):
            await bot_processes.run_urgent("ada", int, "x")
        dying, left, last = (
            asyncio.create_task(bot_processes.run_urgent(*job))
            for job in (("ada", os._exit, 1), ("bea", os._exit, 1), ("cat", abs, -2))
        )
        await asyncio.sleep(0)
        left.cancel()
        with pytest.raises(Unavailable):
            await dying
        return await last

    assert with_thinkers(scenario) == 2
