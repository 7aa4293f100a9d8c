from pathlib import Path


def test_the_benchmark_times_every_route(monkeypatch):
    """A new route needs a line in benchmarks/route_requests.py."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    from server_routes import left_out

    assert left_out() == set()
