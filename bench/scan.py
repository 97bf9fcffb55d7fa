"""The measurements of bench/scan, as Markdown tables."""

import json
import os
import platform
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import inputs

ROOT = Path(__file__).resolve().parent.parent
BLASTMARK, WORK, RUNS = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
EXAMPLE = ROOT / "examples/risky-agent"
ALL_FORMATS = "md,html,json,sarif,mermaid"


class Cost(NamedTuple):
    wall: float
    cpu: float
    mib: float


def run(command, codes):
    # GNU time is the parent because a child's peak memory starts at its parent's.
    peak = WORK / "peak"
    start = time.perf_counter()
    process = subprocess.Popen(["/usr/bin/time", "-f", "%M", "-o", peak, *command], cwd=WORK,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in codes:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, int(peak.read_text().split()[-1]) / 1024)


def measure(command, runs=RUNS, codes=(0,)):
    """Median times and the highest peak, after one run that warms the caches."""
    costs = [run(command, codes) for _ in range(runs + 1)][1:]
    return Cost(statistics.median(cost.wall for cost in costs),
                statistics.median(cost.cpu for cost in costs),
                max(cost.mib for cost in costs))


def scan(folder, formats=ALL_FORMATS, program=(BLASTMARK,)):
    return [*program, "scan", "--ci", "--dir", folder, "--format", formats, "--out-dir", WORK / "out"]


def check_complete(folder, configs):
    """A scan that gave up early would look fast."""
    command = [BLASTMARK, "scan", "--ci", "--no-write", "--json", "--dir", folder]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    if not report["coverage"]["complete"] or len(report["configs"]) < configs:
        sys.exit(f"the scan of {folder.name} is incomplete, or did not read its {configs} configs")


def compare(title, rows):
    """Prints each cost with the first row's time as a multiple of it."""
    print(f"\n| {title} | Time | CPU time | Peak memory | First row's time / this row's |")
    print("|---|---:|---:|---:|---:|")
    for name, cost in rows:
        print(f"| {name} | {cost.wall * 1000:,.0f} ms | {cost.cpu * 1000:,.0f} ms"
              f" | {cost.mib:.0f} MiB | {rows[0][1].wall / cost.wall:.2f} |", flush=True)


def start_up(build):
    shield = [WORK / "node_modules/.bin/agentshield", "scan", "--path", EXAMPLE]
    # The example has no workflow, and zizmor refuses a folder without one.
    zizmor = ["zizmor", "--offline", "--no-exit-codes", ROOT / "examples/workflows/files-only.yml"]
    compare("`examples/risky-agent`", [
        (f"Blastmark, {build}, all formats", measure(scan(EXAMPLE), 3 * RUNS)),
        ("`ecc-agentshield` 1.6.0", measure(shield, codes=(0, 2))),
        ("Blastmark, default formats", measure(scan(EXAMPLE, "md,html"), 3 * RUNS)),
        ("`zizmor --offline` 1.23.1, one workflow", measure(zizmor, 3 * RUNS)),
    ])


def repository(build):
    """A real checkout, if one is given."""
    if len(sys.argv) < 5:
        return
    folder = Path(sys.argv[4])
    check_complete(folder, 0)
    compare(f"`{folder.name}`", [
        (f"Blastmark, {build}, default formats", measure(scan(folder, "md,html"))),
        ("`zizmor --offline` 1.23.1", measure(["zizmor", "--offline", "--no-exit-codes", folder])),
        ("Blastmark, with SARIF and its proved fixes", measure(scan(folder, "md,html,sarif"))),
    ])


def jvm():
    """Runs the launcher in a copy of the checkout, where it finds no native binary to prefer."""
    if not (ROOT / "target/quarkus-app").is_dir():
        return
    copy = WORK / "checkout"
    for folder in ("src/main", "catalog"):
        (copy / folder).mkdir(parents=True)
    (copy / "pom.xml").touch()
    for folder in ("bin", "examples", "target/quarkus-app"):
        shutil.copytree(ROOT / folder, copy / folder)
    jar = copy / "target/quarkus-app/quarkus-run.jar"
    jar.touch()
    java = Path(os.environ["JAVA_HOME"], "bin/java") if os.environ.get("JAVA_HOME") else "java"
    compare("The same, on the JVM", [
        ("`bin/blastmark`", measure(scan(EXAMPLE, program=[copy / "bin/blastmark"]))),
        ("`java -jar`", measure(scan(EXAMPLE, program=[java, "-jar", jar]))),
    ])


def walk(build):
    folder = WORK / "monorepo"
    inputs.monorepo(folder, 200_000, 500)
    check_complete(folder, 500)
    find = ["find", folder, "-name", "node_modules", "-prune", "-o",
            "(", "-name", "*mcp.json", "-o", "-name", "settings.json", ")", "-print"]
    compare("200,000 files, 500 configs", [
        (f"Blastmark, {build}, default formats", measure(scan(folder, "md,html"))),
        ("`find`", measure(find)),
    ])


def growth(build):
    print(f"\n| Growth, {build}, all formats | Small | Ten times as many | Ratio |")
    print("|---|---:|---:|---:|")
    for name, make, count in [("Projects", inputs.configs, 100),
                              ("Servers in one file", inputs.servers, 200),
                              ("Permission rules", inputs.rules, 200),
                              ("Hooks, each with a script", inputs.hooks, 200),
                              ("Jobs chained by `needs`", inputs.jobs, 100)]:
        times = []
        for size in (count, 10 * count):
            folder = WORK / f"{make.__name__}{size}"
            make(folder, size)
            check_complete(folder, size if make is inputs.configs else 1)
            times.append(measure(scan(folder), min(RUNS, 3)).wall)
        print(f"| {name}: {count:,} and {10 * count:,} | {times[0] * 1000:,.0f} ms"
              f" | {times[1] * 1000:,.0f} ms | {times[1] / times[0]:.1f} |", flush=True)


def hardware():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    model = next((line.split(": ")[1] for line in lines if line.startswith("model name")),
                 platform.machine())
    disk = subprocess.check_output(["df", "--output=fstype", WORK], text=True).split()[-1]
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    print(f"{len(os.sched_getaffinity(0))} cores of {model}, {memory:.0f} GiB, Linux, {disk}."
          f" Load at the start: {os.getloadavg()[0]:.2f}.")


def main():
    with open(BLASTMARK, "rb") as program:
        build = "native" if program.read(4) == b"\x7fELF" else "started by a script"
    (WORK / "out").mkdir()
    hardware()
    start_up(build)
    jvm()
    repository(build)
    walk(build)
    growth(build)


main()
