"""Checks that includes point one way between the folders, that one folder sees Z3, and that no suite imports another."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# A folder may include itself and those before it.
ORDER = """core/base core/calculus core/machine
           prover/term prover/solver prover/heap prover/analysis prover/engine prover/fault prover/infer prover/audit prover/explore
           prover/robust
           prover/protocol
           front/java front/bytecode front/lower front/smtlib front/ivy front/witness front/client front/audit front/report front/project front/cache
           front/driver front/lsp front/cli""".split()
NO_SOLVER = {"prover/analysis": ["prover/term", "prover/solver", "prover/heap"]}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.MULTILINE)
PYTHON_IMPORT = re.compile(r"^\s*(?:from|import) (\.?)(?: import )?([\w.]+)", re.MULTILINE)


def folder_of(path: str) -> str:
    return "/".join(path.split("/")[:2])


def fault(path: str, header: str, is_ours: bool) -> str | None:
    """Why the file at `path` may not include `header`; None if it may."""
    folder, target = folder_of(path), folder_of(header)
    if folder not in ORDER:
        return f"{folder} has no place in the order"
    if header.startswith("z3") and not path.startswith("prover/solver/z3/"):
        return "only prover/solver/z3 may see Z3"
    if not is_ours:
        return None
    if target not in ORDER or ".." in header:
        return "an include must be spelled from the top folder"
    if ORDER.index(target) > ORDER.index(folder) or target in NO_SOLVER.get(folder, []):
        return f"{folder} may not depend on {target}"
    return None


def suite_faults() -> list[str]:
    """A suite is a module that can be run. What two of them need goes in a module that cannot."""
    modules = sorted((ROOT / "tests").rglob("*.py"))
    suites = {path for path in modules if "\nif __name__ ==" in path.read_text(encoding="utf-8")}
    faults = []
    for path in modules:
        for dot, name in PYTHON_IMPORT.findall(path.read_text(encoding="utf-8")):
            imported = (path.parent if dot else ROOT) / f"{name.replace('.', '/')}.py"
            if imported in suites:
                faults.append(f"{path.relative_to(ROOT)}: imports the suite {name}")
    return faults


def main() -> int:
    assert fault("core/base/a.c", "prover/term/b.h", True) and fault("front/cli/a.c", "z3.h", False)
    assert fault("prover/engine/a.c", "prover/infer/b.h", True)
    assert fault("prover/analysis/a.c", "prover/solver/b.h", True)
    assert not fault("prover/infer/a.c", "prover/engine/b.h", True)
    files = [path for top in ("core", "prover", "front") for path in sorted((ROOT / top).rglob("*.[ch]"))]
    faults = 0
    for file in files:
        path = file.relative_to(ROOT).as_posix()
        for opener, header in INCLUDE.findall(file.read_text(encoding="utf-8")):
            if why := fault(path, header, opener == '"'):
                print(f"{path}: includes {header}: {why}")
                faults += 1
    for why in suite_faults():
        print(why)
        faults += 1
    print(f"{len(files)} files, {faults} faults")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    sys.exit(main())
