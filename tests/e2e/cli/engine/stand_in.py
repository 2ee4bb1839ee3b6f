"""Stands in for a protocol-8 engine: records each call, and answers as answers.json says."""

import fcntl
import json
import os
import subprocess
import sys
from pathlib import Path

home = Path(__file__).parent.parent
calls = home / "calls.jsonl"
turn = len(calls.read_text().splitlines()) if calls.exists() else 0
answers = json.loads((home / "answers.json").read_text())
answer = answers[min(turn, len(answers) - 1)]

# Fails if Muster still holds the lock.
Path(".saipen/locks").mkdir(exist_ok=True)
with open(".saipen/locks/core.lock", "a") as lock:
    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)

with calls.open("a") as record:
    call = {"arguments": sys.argv[1:], "folder": os.getcwd(), "environment": dict(os.environ)}
    print(json.dumps(call), file=record)

if answer == "hang":
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    (home / "child").write_text(str(child.pid))
    child.wait()
elif answer == "flood":
    print(json.dumps({"ok": True, "code": "CHECKPOINTED", "message": "x" * 3_000_000}))
elif answer == "crash":
    raise RuntimeError("the oven is cold")
elif answer == "race":
    with open(".saipen/BOARD.md", "a") as board:
        print(file=board)
    print(json.dumps({"ok": False, "code": "STALE_STATE"}))
    sys.exit(1)
else:
    print(json.dumps(answer))
    sys.exit(0 if answer["ok"] else 1)
