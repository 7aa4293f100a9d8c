"""Who is connected to each table, on this worker and on the others."""

import time
from collections import Counter

from lazaretto.tables.storage.pubsub import Notification

HEARTBEAT_SECONDS = 15
_LIFE_SECONDS = 40


class Presence:
    """Other workers repeat their lists; one that has died falls silent, and its visitors fade."""

    def __init__(self) -> None:
        self._here: dict[str, Counter[str]] = {}
        self._elsewhere: dict[str, dict[str, tuple[list[str], float]]] = {}

    def at(self, table_id: str) -> frozenset[str]:
        lists = (visitors for visitors, _ in self._elsewhere.get(table_id, {}).values())
        return frozenset(self._here.get(table_id, ())).union(*lists)

    def arrive(self, table_id: str, visitor: str) -> None:
        self._here.setdefault(table_id, Counter())[visitor] += 1

    def depart(self, table_id: str, visitor: str) -> None:
        self._here[table_id] -= Counter([visitor])
        if not self._here[table_id]:
            del self._here[table_id]

    def report(self, table_id: str) -> Notification:
        return {"kind": "presence", "table": table_id, "visitors": list(self._here.get(table_id, ()))}

    def update(self, item: Notification) -> None:
        workers = self._elsewhere.setdefault(item["table"], {})
        workers[item["worker"]] = (item["visitors"], time.monotonic() + _LIFE_SECONDS)

    def expire(self) -> list[str]:
        """Forget silent workers, and return the tables that they had."""
        now, expired = time.monotonic(), []
        for table_id, workers in list(self._elsewhere.items()):
            for worker in [worker for worker, (_, until) in workers.items() if until < now]:
                del workers[worker]
                expired.append(table_id)
            if not workers:
                del self._elsewhere[table_id]
        return expired
