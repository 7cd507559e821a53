"""Prints the table of docs/protocols.md for the given Ivy files, with their comments removed.

usage: python3 -m tests.tools.protocols [--timeout SECONDS] FILE.ivy...

Each proof's certificate goes to `cvc5`, or to `z3` if that gives up, and the written file is proved
again with no inference. The exit status is 1 if one of those checks fails.
"""
import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.product import methods_of, surety

SOLVERS = [["cvc5", "--finite-model-find", "--tlimit=5000"], ["z3", "-T:120"]]


def prove(path: Path, *options: str | Path) -> dict:
    return methods_of(surety("protocol", "--format", "json", "--stats", path, *options))[0]


def confirming_solver(certificate: Path) -> str | None:
    wanted = ["unsat"] * certificate.read_text(encoding="utf-8").count("(check-sat)")
    for command in SOLVERS:
        if subprocess.run([*command, certificate], capture_output=True, text=True, check=False).stdout.split() == wanted:
            return command[0]
    return None


def show_row(path: Path, folder: Path, timeout: str) -> bool:
    """Returns whether all checks of a proof pass."""
    bare, written, certificate = (folder / name for name in ("bare.ivy", "written.ivy", "proof.smt2"))
    bare.write_text(re.sub("#.*", "", path.read_text(encoding="utf-8")), encoding="utf-8")
    entry = prove(bare, "--timeout", timeout, "--write", written, "--certificate", certificate)
    seconds = f"{entry['cost']['seconds']:.1f}" if "cost" in entry else f"over {timeout}"
    if entry["verdict"] != "proved":
        print(f"| `{path.stem}` | {entry['verdict']} | {seconds} | | | |", flush=True)
        return True
    solver = confirming_solver(certificate)
    again = prove(written, "--no-infer")["verdict"]
    print(f"| `{path.stem}` | proved | {seconds} | {len(entry['inferred'])} | {solver or 'NONE'} | {again} |", flush=True)
    return solver is not None and again == "proved"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", default="120")
    parser.add_argument("files", nargs="+", type=Path)
    arguments = parser.parse_args()
    print("| Protocol | Verdict | CPU seconds | Inferred | Confirmed by | Written file |")
    print("| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        passes = [show_row(path, Path(folder), arguments.timeout) for path in arguments.files]
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
