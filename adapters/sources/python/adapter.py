"""Python's class linearization as the `modules` component.

A module is a class, its parents are `__bases__` and its precedence list is `__mro__`.
"""

import gc
import json
import platform
import sys
from typing import Any

HELLO = {
    "protocol": 1,
    "name": "python",
    "version": platform.python_version(),
    "components": {
        "modules": {
            "ops": ["make_module", "extend", "mpl"],
            "variants": {"mpl": ["mro"], "tidy": ["gc.collect"]},
            "fixed_precedence_lists": False,
        }
    },
}


class DefaultParent:
    """CPython will not change the bases of a class that inherits straight from `object`."""


def reply(classes: dict[str, type], request: list[Any]) -> dict[str, object]:
    match request:
        case ["hello", _]:
            return {"ok": HELLO}
        case ["begin", "modules"] | ["end"]:
            classes.clear()
        case ["make_module", name] if name in classes:
            return {"error": "exists"}
        case ["make_module", name]:
            classes[name] = type(name, (DefaultParent,), {})
        case ["extend", name, parents]:
            try:
                classes[name].__bases__ = tuple(classes[parent] for parent in parents)
            except TypeError as error:
                return {"error": "inconsistent", "message": str(error)}
        case ["tidy:gc.collect"]:
            gc.collect(0)
        case ["mpl" | "mpl:mro" as way, name]:
            mro = classes[name].__mro__ if way == "mpl" else classes[name].mro()
            return {"ok": [c.__name__ for c in mro if c not in DefaultParent.__mro__]}
        case _:
            return {"error": "unsupported"}
    return {"ok": None}


def main() -> None:
    classes: dict[str, type] = {}
    for line in sys.stdin.buffer:
        try:
            answer = reply(classes, json.loads(line))
        except KeyError as error:
            answer = {"error": "other", "message": f"no module {error}"}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
