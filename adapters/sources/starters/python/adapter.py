"""A Namecheck adapter around a small hash table. README.md says what to change."""

from __future__ import annotations

import json
import sys
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import eq
from typing import Any

# ---- The table under test. Put yours in its place. ----


@dataclass
class Entry:
    key: Any
    value: Any


class Table:
    def __init__(
        self, hash_of: Callable[[Any], int], equal: Callable[[Any, Any], bool]
    ) -> None:
        self.hash_of = hash_of
        self.equal = equal
        self.bins: list[list[Entry]] = [[], [], [], []]
        self.count = 0

    def chain(self, key: Any) -> list[Entry]:
        return self.bins[self.hash_of(key) % len(self.bins)]

    def find(self, key: Any) -> Entry | None:
        return next((e for e in self.chain(key) if self.equal(e.key, key)), None)

    def entries(self) -> Iterator[Entry]:
        return (entry for chain in self.bins for entry in list(chain))

    def insert(self, key: Any, value: Any) -> bool:
        entry = self.find(key)
        if entry:
            entry.value = value
            return True
        if self.count >= len(self.bins):
            self.grow()
        self.chain(key).append(Entry(key, value))
        self.count += 1
        return False

    def grow(self) -> None:
        moving = list(self.entries())
        self.bins = [[] for _ in range(2 * len(self.bins) + 1)]
        for entry in moving:
            self.chain(entry.key).append(entry)

    def reserve(self, capacity: int) -> None:
        while len(self.bins) < capacity:
            self.grow()

    def delete(self, key: Any) -> Entry | None:
        entry = self.find(key)
        if entry:
            self.chain(key).remove(entry)
            self.count -= 1
        return entry


# ---- The operations. Each takes a request's arguments and returns its result. ----

tables: dict[str, Table] = {}


def init_numtable(handle: str, _size: int | None) -> None:
    tables[handle] = Table(int, eq)


def init_strtable(handle: str, _size: int | None) -> None:
    # The built-in hash of a string differs from run to run, and so would failures.
    tables[handle] = Table(lambda key: zlib.crc32(key.encode()), eq)


def init_table(
    handle: str, _size: int | None, modulus: int, spread: int, bias: int
) -> None:
    tables[handle] = Table(
        lambda key: key % modulus % spread + bias,
        lambda a, b: a % modulus == b % modulus,
    )


def insert(handle: str, key: Any, value: Any) -> bool:
    return tables[handle].insert(key, value)


def lookup(handle: str, key: Any) -> Any:
    entry = tables[handle].find(key)
    return entry.value if entry else None


def delete(handle: str, key: Any) -> list[Any] | None:
    entry = tables[handle].delete(key)
    return [entry.key, entry.value] if entry else None


def foreach(handle: str, plan: list[list[Any]]) -> list[list[Any]]:
    actions = {step[0]: step[1] for step in reversed(plan)}  # The first step wins.
    visited = []
    for entry in tables[handle].entries():
        visited.append([entry.key, entry.value])
        if actions.get(entry.key) == "stop":
            break
        if actions.get(entry.key) == "delete":
            tables[handle].delete(entry.key)
    return visited


def num_entries(handle: str) -> int:
    return tables[handle].count


OPERATIONS: dict[str, Callable[..., Any]] = {
    "init_numtable": init_numtable,
    "init_strtable": init_strtable,
    "init_table": init_table,
    "insert": insert,
    "lookup": lookup,
    "delete": delete,
    "foreach": foreach,
    "num_entries": num_entries,
}

# Your table's other ways to do an operation. Those of "tidy" must change no answer.
VARIANTS: dict[str, dict[str, Callable[..., Any]]] = {
    "num_entries": {"count": lambda handle: len(list(tables[handle].entries()))},
    "tidy": {"reserve": lambda handle, capacity: tables[handle].reserve(capacity)},
}

# ---- The protocol. ----

HELLO = {
    "protocol": 1,
    "name": "my-table",
    "version": "0.1",
    "components": {
        "table": {
            "ops": list(OPERATIONS),
            "variants": {name: list(ways) for name, ways in VARIANTS.items()},
            "profiles": [],
        }
    },
}


def answer(name: str, *arguments: Any) -> dict[str, Any]:
    if name == "hello":
        return {"ok": HELLO}
    if name in ("begin", "end"):
        tables.clear()
        return {"ok": None}
    operation, _, variant = name.partition(":")
    perform = VARIANTS.get(operation, {}).get(variant) or OPERATIONS.get(name)
    if not perform:
        return {"error": "unsupported"}
    try:
        return {"ok": perform(*arguments)}
    except Exception as error:  # noqa: BLE001
        return {"error": "other", "message": repr(error)}


def main() -> None:
    # Standard output is for replies alone. To debug, print with file=sys.stderr.
    for line in sys.stdin.buffer:
        reply = answer(*json.loads(line))
        sys.stdout.write(json.dumps(reply) + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
