"""How the Python benchmarks take their measurements."""

import time
from collections.abc import Callable


def best_rate(work: Callable[[], object], times: int) -> float:
    """Calls a CPU-second, in the best of five runs."""
    rates = []
    for _ in range(5):
        start = time.process_time()
        for _ in range(times):
            work()
        rates.append(times / (time.process_time() - start))
    return max(rates)
