"""`infer` against javac, on one worker and on two, and what the cache saves. It edits only copies."""
import os
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests.tools.benchmarks.measure import ROUNDS, SEED, Run, java_files, javac, median, module_of, run_cold, surety
from tests.tools.benchmarks.tables import show_heading, show_profile, show_ratio_range, show_ratios, show_warm
from tests.support.costs import without_costs

# From a method's name up to the brace of a body with no call in it.
LEAF = re.compile(r"\w+\([^(){};]*\)\s*\{(?=\s*return\b[^(){};]*;\s*\})")


def copy_files(files: list[Path], top: Path, folder: Path) -> list[Path]:
    copies = [folder / file.resolve().relative_to(top) for file in files]
    for file, copy in zip(files, copies):
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return copies


def compile_copies(copies: list[Path], folder: Path, tree: Path | None) -> Run:
    """Of a module of the JDK, javac takes all other classes as they are compiled."""
    if module := module_of(tree):
        return javac(copies, "--patch-module", f"{module}={folder}")
    return javac(copies, *(["-sourcepath", str(tree), "-implicit:none"] if tree else []))


def with_edit(method: dict) -> str | None:
    """The text of the method's file, with a line more in the method; None if that is no leaf."""
    text = Path(method["file"]).read_text(encoding="utf-8")
    start = sum(len(line) + 1 for line in text.split("\n")[:method["line"] - 1]) + method["column"] - 1
    leaf = LEAF.match(text, start)
    return leaf and f"{text[:leaf.end()]}\nint editedByBenchmark = 1;{text[leaf.end():]}"


def show_edits(command: list[str | Path], cache: Path, cold: Run, count: int) -> None:
    """Each edit is made to the files and the cache as the cold run left them."""
    methods = cold.report["methods"]
    ratios = []
    for method in random.Random(SEED).sample(methods, len(methods)):
        if len(ratios) == count:
            break
        if not (edited := with_edit(method)):
            continue
        file = Path(method["file"])
        original = file.read_bytes()
        file.write_text(edited, encoding="utf-8")
        copy = shutil.copytree(cache, cache.with_name(f"edit{len(ratios)}"))
        ratios.append(show_warm(f"an edit to {method['class']}.{method['signature']}",
                                surety(*command, "-j1", "--cache", copy), cold))
        file.write_bytes(original)
    if ratios:
        show_ratio_range("after an edit", ratios)


def show(paths: list[Path], tree: Path | None, edits: int) -> None:
    files = java_files(paths)
    show_heading(f"infer, cold and on one worker; files: {len(files)}")
    top = Path(os.path.commonpath([file.resolve().parent for file in files]
                                  + ([tree.resolve()] if tree else [])))
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        copies = copy_files(files, top, scratch / "sources")
        command = ["infer", *(["--sourcepath", tree] if tree else []), *copies]
        ones, twos, compilations = [], [], []
        for _ in range(ROUNDS):  # in turns, since the speed of a shared machine drifts
            ones.append(run_cold([*command, "-j1"], scratch / "one"))
            twos.append(run_cold([*command, "-j2"], scratch / "two"))
            compilations.append(compile_copies(copies, scratch / "sources", tree))
        cold, two = median(ones), median(twos)
        show_ratios([cold], [median(compilations)])
        show_profile([cold])

        show_heading("infer, cold and on two workers")
        print(f"wall seconds: {cold.wall_seconds:.2f} on one, {two.wall_seconds:.2f} on two; "
              f"ratio {two.wall_seconds / cold.wall_seconds:.2f}")

        show_heading("infer, warm")
        print(f"{'CPU':>11} {'ratio':>7} {'redone':>7}  after")
        warm = surety(*command, "-j1", "--cache", scratch / "one")
        show_warm("no change", warm, cold)
        show_edits(command, scratch / "one", cold, edits)
    if len({without_costs(run.output) for run in (cold, two, warm)}) > 1:
        sys.exit("the reports on one worker, on two and from the cache differ")
    print("the reports on one worker, on two and from the cache are the same, but for their costs")
