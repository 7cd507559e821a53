"""How the cost grows when a generated input grows tenfold. A ratio of 10 is linear growth."""
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tests.tools.benchmarks.measure import Run, median, surety
from tests.tools.benchmarks.tables import show_heading

FACTOR = 10
BOUNDS = "0 <= n && n <= 1000000"
GROWS = r"n <= \result && \result <= n + {count}"


def branches(precondition: str, postcondition: str, branch: str, count: int) -> str:
    """A row of `if`s, each of which doubles the number of paths."""
    body = "\n".join(branch.format(index=index) for index in range(count))
    return (f"class Branches {{\nint total;\n//@ requires {precondition.format(count=count)};\n"
            f"//@ ensures {postcondition.format(count=count)};\n"
            f"int run(int n, int x, int[] a) {{\n{body}\nreturn n;\n}}\n}}\n")


def nested_finally(level: str, innermost: str, count: int) -> str:
    """Each level makes an increment, and its `finally` undoes that."""
    opening = "".join(level.format(index=index) + " count++; try {\n" for index in range(count))
    closing = "} finally { count--; }\n" * count
    return ("class Nest {\nprivate int count;\n//@ guarantees strong;\n"
            f"void run(int x) {{\n{opening}{innermost}\n{closing}}}\n}}\n")


def classes(has_contracts: bool, count: int) -> str:
    """Each has state, an exception and an override, and calls the one before it."""
    contract = "//@ guarantees strong;" if has_contracts else ""
    return "".join(f"""\
class Account{index} {{
    private int balance;
    {contract}
    public void deposit(int amount) {{
        if (amount <= 0 || amount > 1000000 - balance) throw new IllegalArgumentException();
        balance += amount;
    }}
    {contract}
    public int compare(Account{max(index - 1, 0)} other) {{ return other.hashCode() - balance; }}
    @Override public int hashCode() {{ return balance; }}
}}
""" for index in range(count))


@dataclass
class Shape:
    name: str
    small: int
    text: Callable[[int], str]
    verdict: str = "proved"
    command: str = "verify"


THROW = "if (x == {index}) throw new IllegalStateException();"

SHAPES = [
    Shape("ifs, on a local", 100, partial(branches, BOUNDS, GROWS, "if (x > {index}) n++;")),
    Shape("ifs, on a field", 100, partial(
        branches, "0 <= total && total <= 1000000",
        r"\old(total) <= total && total <= \old(total) + {count}", "if (x > {index}) total++;")),
    Shape("ifs, that read an array", 100, partial(
        branches, BOUNDS + " && a != null && a.length >= {count}", GROWS, "if (a[{index}] > 0) n++;")),
    Shape("ifs, that test bits", 100, partial(
        branches, BOUNDS, r"n - {count} <= \result && \result <= n + {count}",
        "if ((x & {index}) != 0) n++; else n--;")),
    Shape("ifs, that test the counter", 100,
          partial(branches, BOUNDS, GROWS, "if (n % 7 < x - {index}) n++;")),
    Shape("ifs, with a wrong bound", 100,
          partial(branches, BOUNDS, r"\result < n + {count}", "if (x > {index}) n++;"), "failed"),
    Shape("finally, around a throw", 10, partial(nested_finally, "", THROW.format(index=0))),
    Shape("finally, a throw in each", 10, partial(nested_finally, THROW, "")),
    Shape("classes, verified", 100, partial(classes, True)),
    Shape("classes, inferred", 100, partial(classes, False), command="infer"),
]


def measure_shape(shape: Shape, count: int, runs: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "Input.java")
        file.write_text(shape.text(count), encoding="utf-8")
        return median([surety(shape.command, "--no-cache", "-j1", file) for _ in range(runs)])


def proving_seconds(run: Run) -> float:
    return sum(entry["cost"]["seconds"] for entry in run.entries)


def show(runs: int) -> None:
    show_heading("scaling: CPU seconds of the whole run, and of its proofs alone")
    print(f"{'':28}{'size':>5} {'run':>8} {'tenfold':>8} {'ratio':>6} {'proofs':>8} {'tenfold':>8} "
          f"{'ratio':>6}")
    wrong = []
    for shape in SHAPES:
        small, large = (measure_shape(shape, count, runs) for count in (shape.small, shape.small * FACTOR))
        pairs = [(small.seconds, large.seconds), (proving_seconds(small), proving_seconds(large))]
        print(f"{shape.name:28}{shape.small:5}",
              *(f"{one:8.3f} {other:8.3f} {other / one:6.1f}" for one, other in pairs))
        if {method["verdict"] for run in (small, large) for method in run.report["methods"]} != {shape.verdict}:
            wrong.append(f"{shape.name}: not all is {shape.verdict}")
    if wrong:
        sys.exit("\n".join(wrong))
