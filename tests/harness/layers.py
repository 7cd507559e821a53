"""Checks that includes point one way, front -> prover -> core, and that one folder sees Z3."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ["core", "prover", "front"]
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.MULTILINE)


def fault(path: str, header: str, is_ours: bool) -> str | None:
    """Why the file at `path` may not include `header`; None if it may."""
    if header.startswith("z3") and not path.startswith("prover/logic/"):
        return "only prover/logic may see Z3"
    if not is_ours:
        return None
    layer, target = path.split("/")[0], header.split("/")[0]
    if target not in LAYERS or ".." in header:
        return "an include must be spelled from the top folder"
    if LAYERS.index(target) > LAYERS.index(layer):
        return f"{layer} may not depend on {target}"
    return None


def main() -> int:
    assert fault("core/a.c", "prover/b.h", True) and fault("prover/a.c", "front/b.h", True)
    assert fault("front/a.c", "z3.h", False) and not fault("front/a.c", "core/b.h", True)
    files = [path for layer in LAYERS for path in sorted((ROOT / layer).rglob("*.[ch]"))]
    faults = 0
    for file in files:
        path = file.relative_to(ROOT).as_posix()
        for opener, header in INCLUDE.findall(file.read_text(encoding="utf-8")):
            if why := fault(path, header, opener == '"'):
                print(f"{path}: includes {header}: {why}")
                faults += 1
    print(f"{len(files)} files, {faults} faults")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    sys.exit(main())
