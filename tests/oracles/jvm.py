"""Checks the cases themselves against the JDK.

Each Java case that expects no input error must compile, and a program must print on the JVM what
its `.out` file says. With `--java-25`, which needs that JDK on the PATH, it takes the cases that
are marked so; otherwise it takes the others.
"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.marks import Case
from tests.support.product import ROOT

PACKAGE = re.compile(r"^package\s+([\w.]+)\s*;", re.MULTILINE)
QUICK_JVM = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


def runs_as_expected(case: Case) -> bool:
    package = PACKAGE.search(case.path.read_text(encoding="utf-8"))
    main_class = f"{package[1]}.{case.path.stem}" if package else case.path.stem
    done = subprocess.run([*QUICK_JVM, "-ea", "-Dfile.encoding=UTF-8", "-cp", case.folder,
                           main_class], capture_output=True, encoding="utf-8")
    wanted = case.path.with_suffix(".out").read_text(encoding="utf-8")
    return (done.returncode, done.stdout) == (case.exit_status(), wanted)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        cases = [Case(path, Path(tempfile.mkdtemp(dir=scratch)))
                 for path in sorted((ROOT / "tests" / "cases").rglob("*.java"))]
        valid = [case for case in cases if not any(map(case.marked, ("error", "warning", "no-javac")))
                 and bool(case.marked("java-25")) == ("--java-25" in sys.argv)]
        subprocess.run([*QUICK_JVM, Path(__file__).with_name("CompileEach.java"),
                        *(case.folder / case.path.name for case in valid)], check=True)
        programs = [case for case in valid if case.path.with_suffix(".out").exists()]
        wrong = [case.path for case in programs if not runs_as_expected(case)]
    for path in wrong:
        print(f"{path}: the JVM does not do what the case expects")
    print(f"{len(valid)} cases compile; {len(programs) - len(wrong)} programs agree with the JVM")
    return 1 if wrong or not programs else 0


if __name__ == "__main__":
    sys.exit(main())
