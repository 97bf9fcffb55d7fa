"""The measurements of bench/changes, as a Markdown table."""

import json
import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path

import inputs

BLASTMARK, WORK, SMALL, RUNS = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4])
MAX_RATIO = 12
ENVIRONMENT = {**os.environ, "BLASTMARK_STATE_DIR": str(WORK / "state")}


def cpu_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def blastmark(repo, *arguments):
    """The output, and the CPU time that it took."""
    start = cpu_time()
    result = subprocess.run([BLASTMARK, *map(str, arguments)], cwd=repo, env=ENVIRONMENT,
                            check=True, stdout=subprocess.PIPE, text=True)
    return result.stdout, cpu_time() - start


def git(repo, *arguments):
    subprocess.run(["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", *arguments],
                   cwd=repo, check=True, stdout=subprocess.DEVNULL)


def write_hooks(repo, count, host):
    for number in range(count):
        hook = {"type": "command", "command": f"psql -h {host}{number}"}
        inputs.write(f"{repo}/packages/p{number}/.claude/settings.json",
                     {"hooks": {"PreToolUse": [{"hooks": [hook]}]}})


def split(ledger):
    """The same approval as one for each agent, without running approve a thousand times."""
    approval = ledger["approvals"][0]["current"]
    scan = approval["scan"]
    by_project = {}
    for part in ("configs", "tools", "findings"):
        for item in scan[part]:
            by_project.setdefault((part, item["path"].split("/")[1]), []).append(item)
    entries = []
    for agent in scan["agents"]:
        project = agent["path"].split("/")[1]
        parts = {part: by_project.get((part, project), []) for part in ("configs", "tools", "findings")}
        current = {**approval, "agents": [agent["id"]], "scan": {**scan, **parts, "agents": [agent]}}
        entries.append({"system": agent["id"], "repository": None, "current": current, "history": []})
    return {**ledger, "approvals": entries}


def prepare(count):
    """A committed and approved repository, in which each project's hook is then edited."""
    repo = WORK / f"repo{count}"
    before, after, one, many = (WORK / f"{name}{count}.json" for name in ("before", "after", "one", "many"))
    inputs.configs(repo, count)
    write_hooks(repo, count, "staging")
    git(repo, "init", "--quiet")
    git(repo, "add", "--all")
    git(repo, "commit", "--quiet", "--message", "Base")
    before.write_text(blastmark(repo, "scan", "--ci", "--json", "--no-write")[0])
    kinds = sorted({agent["kind"] for agent in json.loads(before.read_text())["agents"]})
    ledger = blastmark(repo, "approve", "--report", before, "--ledger", one, "--system", "All", "--by", "Risk",
                       "--owner", "Platform", "--scope", "Any", "--valid-days", 90, "--agent", *kinds)[0]
    one.write_text(ledger)
    many.write_text(json.dumps(split(json.loads(ledger))))
    write_hooks(repo, count, "production")
    after.write_text(blastmark(repo, "scan", "--ci", "--json", "--no-write")[0])
    return repo, {
        "`diff`": ["diff", before, after, "--format", "json"],
        "`scan --base`": ["scan", "--ci", "--json", "--no-write", "--base", "HEAD"],
        "`review`, one approval": ["review", "--ci", "--ledger", one, "--format", "json"],
        "`review`, an approval for each agent": ["review", "--ci", "--ledger", many, "--format", "json"],
    }


def cost(repo, name, arguments, count):
    output, time = blastmark(repo, *arguments)
    # A comparison that gave up early would look fast.
    if output.count("gained hook" if arguments[0] == "review" else "hook edited") != count:
        sys.exit(f"{name} did not list the {count} edited hooks")
    return time


def measure(counts):
    """The sizes take turns, so that a change in the machine's load meets both alike."""
    prepared = {count: prepare(count) for count in counts}
    times = {count: {} for count in counts}
    for name in prepared[counts[0]][1]:
        runs = [{count: cost(repo, name, commands[name], count) for count, (repo, commands) in prepared.items()}
                for _ in range(RUNS)]
        for count in counts:
            times[count][name] = statistics.median(run[count] for run in runs)
    return times.values()


small, large = measure([SMALL, 10 * SMALL])
print(f"| CPU time | {SMALL:,} projects | {10 * SMALL:,} projects | Ratio |\n|---|---:|---:|---:|")
for name in small:
    print(f"| {name} | {small[name]:.1f} s | {large[name]:.1f} s | {large[name] / small[name]:.1f} |")
sys.exit(any(large[name] > MAX_RATIO * small[name] for name in small))
