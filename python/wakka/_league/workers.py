"""Where a league's jobs run. Either way their results come one by one, in any order."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from wakka._child import END
from wakka._process import Failure, Process

_Result = TypeVar("_Result")
_Job = Callable[..., Iterator[_Result]]


class OnThisMachine:
    def __init__(self, count: int) -> None:
        self.count = count
        self._processes = [Process() for _ in range(count)]

    def close(self) -> None:
        for process in self._processes:
            process.stop()

    def run(self, job: _Job[_Result], tasks: list[tuple[Any, ...]]) -> Iterator[_Result]:
        waiting, processes = tasks[::-1], self._processes
        try:
            while waiting or any(process.is_busy for process in processes):
                for process in processes:
                    if waiting and not process.is_busy:
                        process.begin(job, *waiting.pop())
                    while process.is_busy and process.has_answered():
                        if (result := process.receive_any(0)) is not END:
                            yield result
                time.sleep(0.01)
        except Failure as error:
            raise OSError(f"a worker failed: {error}") from None


def _on_a_node(job: _Job[_Result], *arguments: Any) -> Iterator[_Result]:
    for result in job(None, *arguments):  # noqa: UP028 - Ray sends values in, which `yield from` would pass on.
        yield result


class OnRay:
    def __init__(self, address: str) -> None:
        try:
            import ray
        except ImportError:
            raise ValueError("a league on a cluster needs Ray: pip install ray") from None
        self._ray = ray
        self._streams: list[object] = []
        if not ray.is_initialized():
            ray.init(address, include_dashboard=False)
        self.count = max(int(ray.cluster_resources().get("CPU", 1)), 1)

    def close(self) -> None:
        for stream in self._streams:
            with contextlib.suppress(Exception):  # The cluster may be what has gone.
                self._ray.cancel(stream, force=True)

    def run(self, job: _Job[_Result], tasks: list[tuple[Any, ...]]) -> Iterator[_Result]:
        on_a_node = self._ray.remote(_on_a_node)
        streams = self._streams = [on_a_node.remote(job, *task) for task in tasks]
        try:
            while streams:
                (stream,), _ = self._ray.wait(streams)
                try:
                    yield self._ray.get(next(stream))
                except StopIteration:
                    streams.remove(stream)
        except self._ray.exceptions.RayError as error:
            raise OSError(f"the cluster failed: {str(error).strip().splitlines()[-1]}") from None


Workers = OnThisMachine | OnRay
