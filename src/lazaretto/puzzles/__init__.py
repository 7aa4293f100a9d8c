"""One turn to get right: mined from bots' games, proved, and judged by the engine."""
