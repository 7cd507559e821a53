"""`linearize` against javac on the same file, and against Spin on a model of it."""
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests.support.product import ROOT
from tests.tools.benchmarks.measure import Run, javac, measure, median, surety
from tests.tools.benchmarks.tables import show_heading, show_ratios

EXAMPLES = ROOT / "examples" / "concurrent"
MODEL = Path(__file__).with_name("michael_scott.pml")


def show_example(name: str, threads: int, calls: int, jobs: int, verdict: str, runs: int) -> Run:
    show_heading(f"linearize {name} --threads {threads} --calls {calls} --jobs {jobs}")
    file = EXAMPLES / name
    options = (f"--threads={threads}", f"--calls={calls}", f"--jobs={jobs}")
    turns = [(surety("linearize", *options, file), javac([file])) for _ in range(runs)]
    ours, theirs = (median(list(each)) for each in zip(*turns))
    (entry,) = ours.entries
    if entry["verdict"] != verdict:
        sys.exit(f"{name} is {entry['verdict']}, and not {verdict}")
    show_ratios([ours], [theirs])
    print(f"{verdict}, after {entry['cost']['states']:,} states")
    return ours


def show_spin(ours: Run) -> None:
    show_heading("Spin on a model of MichaelScottQueue")
    if not shutil.which("spin"):
        print("skipped: Debian's package `spin` is not installed")
        return
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(MODEL, folder)
        build = measure(["sh", "-c", f'cd "$0" && spin -a {MODEL.name} && cc -O2 -DSAFETY -o pan pan.c', folder], {0})
        search = measure(["sh", "-c", 'cd "$0" && ./pan -w24', folder], {0})
    if "errors: 0" not in search.output or "Search not completed" in search.output:
        sys.exit(search.output)
    states = int(float(re.search(r"(\S+) states, stored", search.output)[1]))
    print(f"{states:,} states in {search.seconds:.2f} CPU seconds and {search.mebibytes:.0f} MiB, "
          f"after {build.seconds:.2f} s to generate and compile")
    print(f"surety on one worker takes {ours.seconds / (build.seconds + search.seconds):.2f} of that time")


def show(runs: int) -> None:
    show_example("BoundedQueue.java", 5, 1, 2, "failed", runs)
    show_example("MichaelScottQueue.java", 3, 2, 2, "bounded", runs)
    show_spin(show_example("MichaelScottQueue.java", 3, 2, 1, "bounded", runs))
