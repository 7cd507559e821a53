"""`check` as a gate runs it: cold against javac, then after small edits and over real commits."""
import random
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.tools.benchmarks.measure import ROUNDS, SEED, Run, java_files, javac, median, run_cold, surety
from tests.tools.benchmarks.tables import show_heading, show_profile, show_ratio_range, show_ratios, show_warm

# Up to the brace that opens a top-level class.
CLASS_HEADING = re.compile(r"^(?:\w+ )*class \w+[^{;]*\{", re.MULTILINE)
ADDITIONS = {"a comment": "// Added by the benchmark.", "a private field": "private int addedByBenchmark;"}


def git(tree: Path, *arguments: str) -> bytes:
    return subprocess.check_output(["git", "-C", tree, *arguments])


def show_additions(command: list[str | Path], sources: Path, cache: Path, cold: Run, count: int) -> None:
    """Each addition is made to the files and the cache as the cold run left them."""
    classes = [file for file in java_files([sources]) if CLASS_HEADING.search(file.read_text(encoding="utf-8"))]
    drawn = random.Random(SEED).sample(classes, min(count, len(classes)))
    for title, line in ADDITIONS.items():
        ratios = []
        for file in drawn:
            original = file.read_text(encoding="utf-8")
            file.write_text(CLASS_HEADING.sub(rf"\g<0>\n{line}", original, count=1), encoding="utf-8")
            copy = shutil.copytree(cache, cache.with_name("edited"))
            ratios.append(show_warm(f"{title} in {file.stem}", surety(*command, "--cache", copy), cold))
            shutil.rmtree(copy)
            file.write_text(original, encoding="utf-8")
        show_ratio_range(f"after {title}", ratios)


def check_out(tree: Path, commit: str, sources: Path) -> None:
    shutil.rmtree(sources)
    sources.mkdir()
    subprocess.run(["tar", "-x", "-C", sources], input=git(tree, "archive", commit), check=True)


def show_commits(command: list[str | Path], tree: Path, sources: Path, cache: Path, cold: Run,
                 count: int) -> None:
    """Only commits that change the tree count. One cache is carried from each to the next."""
    newest_first = git(tree, "rev-list", "--first-parent", f"--max-count={count + 1}", "HEAD", "--", ".")
    start, *commits = reversed(newest_first.decode().split())
    check_out(tree, start, sources)
    run_cold(command, cache)
    ratios = []
    for commit in commits:
        check_out(tree, commit, sources)
        ratios.append(show_warm(f"commit {commit[:8]}", surety(*command, "--cache", cache), cold))
    show_ratio_range(f"after each of {len(ratios)} commits", ratios)


def show(tree: Path, classpath: str | None, edits: int, commits: int) -> None:
    show_heading(f"check on {tree}, cold and on one worker")
    options = ["--classpath", classpath] if classpath else []
    with tempfile.TemporaryDirectory() as name:
        sources = shutil.copytree(tree, Path(name, "sources"))
        cache = Path(name, "cache")
        command = ["check", "-j1", *options, sources]
        checks, compilations = [], []
        for _ in range(ROUNDS):  # in turns, since the speed of a shared machine drifts
            checks.append(run_cold(command, cache))
            compilations.append(javac(java_files([sources]), *(["-cp", classpath] if classpath else [])))
        cold = median(checks)
        show_ratios([cold], [median(compilations)])
        show_profile([cold])

        show_heading("check, warm")
        print(f"{'CPU':>11} {'ratio':>7} {'redone':>7}  after")
        if edits:
            show_additions(command, sources, cache, cold, edits)
        if commits:
            show_commits(command, tree, sources, cache, cold, commits)
