"""The client and the server of bench/wrap. Calls alternate between the direct and wrapped server."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

POLICY = """
version: 1
default: allow
sql: {mode: dml-only, timeout_seconds: 60}
rules:
  - {statements: [delete], tables: [customers], outcome: deny}
  - {name: rate, tools: [counted], budget: {calls_per_minute: 1000000}}
"""
SQL = (
    "SELECT c.name, count(*), sum(o.total) FROM orders o JOIN customers c ON c.id = o.customer_id"
    " WHERE o.id > %d AND o.placed_at > now() - interval '7 days' GROUP BY 1 ORDER BY 3 DESC LIMIT 20"
)
CALLS = {
    "Plain": lambda n: ("echo", {"message": f"hello {n}"}),
    "SQL, through the guard": lambda n: ("query", {"sql": SQL % n}),
    "Budgeted": lambda n: ("counted", {"message": f"hello {n}"}),
}
LARGE = 50_000_000


def serve():
    for line in sys.stdin:
        request = json.loads(line)
        text = "x" * request["params"]["arguments"].get("size", 100)
        result = {"content": [{"type": "text", "text": text}]}
        print(json.dumps({"result": result, "jsonrpc": "2.0", "id": request["id"]}), flush=True)


def call(process, number, tool, arguments):
    """Milliseconds until the server's own answer has been read."""
    params = {"name": tool, "arguments": arguments}
    line = json.dumps({"jsonrpc": "2.0", "id": number, "method": "tools/call", "params": params})
    start = time.perf_counter()
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()
    reply = process.stdout.readline()
    elapsed = time.perf_counter() - start
    if json.loads(reply)["result"]["content"][0]["text"] != "x" * arguments.get("size", 100):
        sys.exit(f"the call of {tool} did not reach the server: {reply[:300]}")
    return elapsed * 1000


def peak_megabytes(process):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1000


def measure(blastmark, count, folder):
    policy = Path(folder, "policy.yaml")
    policy.write_text(POLICY)
    server = [sys.executable, __file__, "serve"]
    wrapped = [blastmark, "wrap", "--policy", policy, "--", *server]
    options = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={**os.environ, "BLASTMARK_STATE_DIR": folder})

    print("| Call | Direct | Wrapped | Added at the median | Wrapped, p99 |\n|---|---:|---:|---:|---:|")
    with subprocess.Popen(server, **options) as direct, subprocess.Popen(wrapped, **options) as proxy:
        for name, make in CALLS.items():
            warm_up = count // 5
            pairs = [(call(direct, n, *make(n)), call(proxy, n, *make(n))) for n in range(warm_up + count)]
            alone, behind = zip(*pairs[warm_up:])
            before, after = statistics.median(alone), statistics.median(behind)
            p99 = statistics.quantiles(behind, n=100)[98]
            print(f"| {name} | {before:.2f} ms | {after:.2f} ms | {after - before:.2f} ms | {p99:.2f} ms |")

    with subprocess.Popen(wrapped, **options) as proxy:
        call(proxy, 1, "query", {"sql": SQL % 1})
        small = peak_megabytes(proxy)
        elapsed = call(proxy, 2, "query", {"sql": SQL % 2, "size": LARGE})
        print(f"\nPeak memory: {small:.0f} MB after a small result, {peak_megabytes(proxy):.0f} MB after one of 50 MB,")
        print(f"which took {elapsed:.0f} ms. Load: {os.getloadavg()[0]:.2f}.")


if sys.argv[1] == "serve":
    serve()
else:
    with tempfile.TemporaryDirectory() as scratch:
        measure(sys.argv[1], int(sys.argv[2]), scratch)
