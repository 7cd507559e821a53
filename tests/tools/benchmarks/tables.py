"""The parts of a section that several sections have."""
import statistics
from collections import Counter

from tests.tools.benchmarks.measure import Run

SLOWEST = 5
LOSSES = ("no verdict within", "the prover ended")


def show_heading(title: str) -> None:
    print(f"\n== {title}")


def show_ratios(ours: list[Run], theirs: list[Run]) -> None:
    """Times add up over the runs, and memory is the highest of any."""
    seconds = [sum(run.seconds for run in runs) for runs in (ours, theirs)]
    memory = [max(run.mebibytes for run in runs) for runs in (ours, theirs)]
    print(f"{'':12} {'surety':>9} {'javac':>9} {'ratio':>7}")
    print(f"{'CPU seconds':12} {seconds[0]:9.2f} {seconds[1]:9.2f} {seconds[0] / seconds[1]:7.2f}")
    print(f"{'peak MiB':12} {memory[0]:9.0f} {memory[1]:9.0f} {memory[0] / memory[1]:7.2f}")


def show_warm(title: str, run: Run, cold: Run) -> float:
    again = sum(not entry["cost"].get("cached") for entry in run.entries)
    print(f"{run.seconds:9.2f} s {run.seconds / cold.seconds:7.3f} {again:7}  {title}")
    return run.seconds / cold.seconds


def show_ratio_range(title: str, ratios: list[float]) -> None:
    print(f"{title}: median {statistics.median(ratios):.3f} of the cold run, worst {max(ratios):.3f}")


def show_counts(title: str, counts: Counter) -> None:
    print(f"{title}: " + ", ".join(f"{count} {name}" for name, count in counts.most_common()))


def show_profile(runs: list[Run]) -> None:
    entries = [entry for run in runs for entry in run.entries]
    methods = [entry for entry in entries if "verdict" in entry]
    show_counts("verdicts", Counter(method["verdict"] for method in methods))
    if levels := Counter(method["guarantee"] for method in methods if "guarantee" in method):
        show_counts("levels", levels)
    lost = Counter(finding["message"] for method in methods for finding in method["findings"]
                   if finding["message"].startswith(LOSSES))
    print(f"lost to a crash, time or memory: {lost.total()}", *lost, sep="\n  ")

    total = sum(run.seconds for run in runs)
    proving, solving = (sum(entry["cost"][key] for entry in entries)
                        for key in ("seconds", "solver_seconds"))
    print(f"CPU time: {solving / total:.0%} in Z3, {(proving - solving) / total:.0%} in the "
          f"rest of the prover, {1 - proving / total:.0%} in reading and reporting")
    print("slowest:")
    for entry in sorted(entries, key=lambda entry: -entry["cost"]["seconds"])[:SLOWEST]:
        name = f".{entry['signature']}" if "signature" in entry else ", its invariants"
        print(f"{entry['cost']['seconds']:9.3f} s  {entry['class']}{name}")
