"""A step's events for tools that make a tensor of every value in `info`, as TorchRL does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from wakka import _native


class EventArray(np.ndarray[Any, np.dtype[np.bool_]]):
    """An array of flags that can also be read by name, as a dictionary is."""

    @staticmethod
    def of(events: Mapping[str, bool]) -> EventArray:
        return np.array([events[name] for name in _native.event_names]).view(EventArray)

    def __getitem__(self, key: Any) -> Any:
        return dict(self.items())[key] if isinstance(key, str) else super().__getitem__(key)

    def __contains__(self, name: object) -> bool:
        return name in self.keys()

    def keys(self) -> list[str]:
        return list(_native.event_names)

    def values(self) -> list[bool]:
        return [bool(happened) for happened in self.flat]

    def items(self) -> list[tuple[str, bool]]:
        return list(zip(self.keys(), self.values(), strict=True))

    def get(self, name: str, default: Any = None) -> Any:
        return dict(self.items()).get(name, default)
