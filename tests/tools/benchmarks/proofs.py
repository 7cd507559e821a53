"""`verify` against javac, with one file to a run."""
import re
import tempfile
from pathlib import Path

from tests.tools.benchmarks.measure import Run, java_files, javac, median, surety
from tests.tools.benchmarks.tables import show_heading, show_profile, show_ratios

# A test case says in such comments what it expects, and which options it needs.
MARK = re.compile(r"[ \t]*//~.*")
OPTIONS = re.compile(r"//~\s*options:(.*)")


def measure_file(file: Path, runs: int) -> tuple[Run, Run]:
    text = file.read_text(encoding="utf-8")
    options = " ".join(OPTIONS.findall(text)).split()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, file.name)
        copy.write_text(MARK.sub("", text), encoding="utf-8")
        turns = [(surety("verify", "--no-cache", *options, copy), javac([copy])) for _ in range(runs)]
    return median([ours for ours, _ in turns]), median([theirs for _, theirs in turns])


def show(paths: list[Path], runs: int) -> None:
    files = java_files(paths)
    show_heading(f"verify, one file to a run; files: {len(files)}")
    ours, theirs = zip(*(measure_file(file, runs) for file in files))
    show_ratios(ours, theirs)
    show_profile(ours)
