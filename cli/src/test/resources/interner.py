"""The least interner that conforms. With the argument "broken", id2name forgets every name."""

import json
import sys

OFFER = {"symbols": {"ops": ["intern", "id2name", "same"]}}
ids = {}
names = {}


def perform(operation, *arguments):
    if operation == "hello":
        return {"protocol": 1, "name": "mine", "components": OFFER}
    if operation == "intern":
        names[arguments[0]] = arguments[1]
        return ids.setdefault(arguments[1], len(ids) + 1)
    if operation == "id2name" and "broken" not in sys.argv:
        return names[arguments[0]]
    if operation == "same":
        return names[arguments[0]] == names[arguments[1]]
    return None


for line in sys.stdin.buffer:
    print(json.dumps({"ok": perform(*json.loads(line))}), flush=True)
