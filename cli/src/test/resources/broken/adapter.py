"""A correct little table, and one way to misbehave on `delete`: adapter.py MODE [MARKER].

Processes that it starts carry MARKER in their command line, so that a test can see that none is left.
"""

import json
import os
import random
import signal
import subprocess
import sys
import time

MODE = sys.argv[1]
# A buffer larger than any case keeps replies back until the flush.
OUT = os.fdopen(1, "wb", buffering=1 << 22)
OPS = ["init_numtable", "insert", "lookup", "delete"]
HELLO = {"protocol": 1, "name": "broken", "components": {"table": {"ops": OPS}}}


def start_child(**options):
    return subprocess.Popen(
        [sys.executable, "-c", "import time; time.sleep(300)", *sys.argv[2:]], **options
    )


def misbehave():
    """Returns the bytes to send in place of the reply, or None to send the right one."""
    print("about to delete", file=sys.stderr, flush=True)
    if MODE in ("crash", "crash-buffered", "crash-twice-buffered"):
        os.kill(os.getpid(), signal.SIGSEGV)
    if MODE == "crash-leaving-child":
        start_child()
        os._exit(9)
    if MODE == "exit":
        os._exit(0)
    if MODE in ("hang", "hang-buffered"):
        start_child()
        time.sleep(300)
    if MODE == "flood-stderr":
        sys.stderr.write("noise " * 100_000 + "\nlast words\n")
        sys.exit(1)
    while MODE == "endless-line":
        OUT.write(b"x" * (1 << 20))
    if MODE == "random":
        return json.dumps({"ok": [0, random.getrandbits(48)]}).encode() + b"\n"
    return {
        "print": b"debug: deleting\n",
        "deep": b'{"ok":' + b"[" * 5000 + b"]" * 5000 + b"}\n",
        "wide": b'{"ok":[' + b"{}," * 20_000_000 + b"0]}\n" if MODE == "wide" else None,
        "bad-utf8": b'{"ok":"\xff\xfe"}\n',
        "wrong-shape": b"[1,2]\n",
        "too-little": b"",
        "markup": b'{"error":"\\u001b[2J<b>","message":"\\u001b]0;title\\u0007\\nend"}\n',
    }.get(MODE)


def main():
    tables = {}
    cases = allocations = 0
    leaked = False
    if MODE == "leave-daemon":
        start_child(start_new_session=True)
    if MODE == "leave-child":
        # The shell exits at once, so the child is nobody's descendant.
        subprocess.run(
            [
                "sh",
                "-c",
                '"$0" -c "import time; time.sleep(300)" "$1" &',
                sys.executable,
                sys.argv[2],
            ],
            check=True,
        )
    for line in sys.stdin:
        op, *args = json.loads(line)
        value = None
        if op == "hello":
            value = HELLO
        elif op == "begin":
            cases += 1
            tables.clear()
        elif op == "init_numtable":
            tables[args[0]] = {}
        elif op == "insert":
            value = args[1] in tables[args[0]]
            tables[args[0]][args[1]] = args[2]
        elif op == "lookup":
            value = tables[args[0]].get(args[1])
        elif op == "delete" and args[1] in tables[args[0]]:
            value = [args[1], tables[args[0]].pop(args[1])]
        if (
            MODE == "crash-twice-buffered"
            and op == "insert"
            and len(tables[args[0]]) > 9
        ):
            os._exit(1)
        allocations += op == "insert"
        leaked |= op == "delete" and value is not None
        if MODE.startswith("lies") and op == "delete" and value:
            value = [0, 0]
        if MODE == "lies-and-tires" and allocations > 2000:
            os.abort()
        if MODE == "crash-and-leak" and op == "delete" and len(tables[args[0]]) > 9:
            os.abort()
        if MODE == "hang-when-full" and op == "delete" and len(tables[args[0]]) > 2:
            time.sleep(300)
        if MODE == "tires" and op == "delete" and cases > 3:
            value = [0, 0]
        if MODE == "dies-tired-buffered" and op == "delete" and cases > 3:
            os.abort()
        if MODE == "noisy-crlf":
            print("handling", op, file=sys.stderr)
        reply = json.dumps({"ok": value}).encode() + (
            b"\r\n" if MODE == "noisy-crlf" else b"\n"
        )
        wrong = misbehave() if op == "delete" else None
        OUT.write(reply if wrong is None else wrong)
        if MODE == "too-much" and op == "delete":
            OUT.write(b'{"ok":null}\n')
        if op in ("hello", "end") or not MODE.endswith("-buffered"):
            OUT.flush()
        if MODE == "never-reads":
            time.sleep(300)
    if (leaked and "leak" in MODE) or (MODE == "dies-old" and cases > 95):
        os.abort()


main()
