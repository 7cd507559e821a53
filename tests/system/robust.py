"""Tests `surety robust` on examples/weak: its reports, and its proofs against its bounded checks.

usage: python3 -m tests.system.robust [GROUP]
"""
import re
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

from tests.support.product import BAD_INPUT, methods_of, surety

EXAMPLES = Path("examples/weak")
PROVED = ["TreiberStack", "LinkedQueue", "SortedSet"]
WEAKER = {"get": ["getAcquire", "getOpaque"], "getAcquire": ["getOpaque"], "getOpaque": ["getPlain"],
          "setOpaque": ["setPlain"], "weakCompareAndSetRelease": ["weakCompareAndSetPlain"],
          "compareAndSet": ["weakCompareAndSetAcquire", "weakCompareAndSetRelease"]}


def robust(*arguments: str | Path) -> dict[str, dict]:
    done = surety("robust", "--format", "json", *arguments)
    return {entry["class"]: entry for entry in methods_of(done)}


def weakenings(name: str) -> Iterator[tuple[str, str]]:
    """The example under new names, each time with one access in a weaker mode."""
    text = (EXAMPLES / f"{name}.java").read_text()
    for access in re.finditer(rf"(?<=\.)({'|'.join(WEAKER)})(?=\()", text):
        for weaker in WEAKER[access[0]]:
            twin = f"{name}_{access.start()}_{weaker}"
            yield twin, (text[:access.start()] + weaker + text[access.end():]).replace(name, twin)


class Reports(unittest.TestCase):
    def test_examples(self):
        entries = robust(EXAMPLES, "--calls", "1", "--unbounded")
        self.assertEqual({name: entry["verdict"] for name, entry in entries.items()},
                         {**dict.fromkeys([*PROVED, "LockedCounter", "TicketCounter"], "proved"),
                          **dict.fromkeys(["WeakCounter", "WeakStack", "WeakQueue"], "failed")})
        self.assertEqual(robust(EXAMPLES / "LockedCounter.java")["LockedCounter"]["verdict"], "bounded")

    def test_written_fact_is_listed(self):
        entry = robust(EXAMPLES / "TicketCounter.java", "--unbounded")["TicketCounter"]
        self.assertIn("under sequential consistency, no two threads are in `served` at once; "
                      "that holds for 2 threads of 2 calls", entry["assumes"])

    def test_fact_on_no_statement_is_refused(self):
        text = (EXAMPLES / "TicketCounter.java").read_text()
        for fact, message in [("exclusive serve;", "no statement of the class has the label `serve`"),
                              ("exclusive served, served, served;", "expected ';'")]:
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "TicketCounter.java").write_text(text.replace("exclusive served;", fact))
                done = surety("robust", "--unbounded", folder)
            self.assertEqual(done.returncode, BAD_INPUT)
            self.assertIn(message, done.stderr)

    def test_stale_read_has_its_cycle_and_fix(self):
        [finding] = robust(EXAMPLES / "WeakQueue.java")["WeakQueue"]["findings"]
        self.assertEqual([(step["thread"], step["edge"]) for step in finding["schedule"]["cycle"]],
                         [(1, "program order"), (1, "is seen by"), (2, "program order"), (2, "reads before")])
        missed, fix = finding["notes"]
        self.assertEqual(missed["message"], "it misses this write of thread 1: Node#2.value = 1")
        self.assertIn("node.value.setOpaque(value)", missed["source_line"])
        self.assertEqual(fix["message"], "fix: give this read the mode acquire, not opaque")
        self.assertIn("first.next.getOpaque()", fix["source_line"])

    def test_race_has_its_fix(self):
        [finding] = robust(EXAMPLES / "WeakCounter.java")["WeakCounter"]["findings"]
        self.assertEqual(finding["kind"], "race")
        self.assertEqual([note["message"] for note in finding["notes"][1:]],
                         ["fix: give this write the mode release, not opaque"])

    def test_unresolved_handle_has_its_place(self):
        entries = robust("tests/cases/robust/Libraries.java", "--only", "Handle")
        for name, code in [("NoSuchHandle", "throw new ExceptionInInitializerError(e)"),
                           ("LostHandle", "COUNT.setOpaque(this, count)")]:
            self.assertIn(code, entries[name]["findings"][0]["source_line"])

    def test_proof_names_its_object(self):
        entry = robust(EXAMPLES / "LockedCounter.java", "--calls", "1", "--unbounded")["LockedCounter"]
        self.assertIn("one object, made by `new LockedCounter()`", entry["assumes"][0])

    def test_linearize_points_here(self):
        done = surety("linearize", "--format", "json", "--only", "push|pop", EXAMPLES / "WeakStack.java")
        self.assertIn("`surety robust`", " ".join(methods_of(done)[0]["assumes"]))


class Weakenings(unittest.TestCase):
    """One thread finds no fault, so there the verdict is the proof's alone."""

    def test_no_proved_weakening_fails(self):
        with tempfile.TemporaryDirectory() as folder:
            for name in PROVED:
                for twin, text in weakenings(name):
                    Path(folder, f"{twin}.java").write_text(text)
            entries = robust(folder, "--threads", "1", "--calls", "1", "--unbounded")
            proved = [entry["file"] for entry in entries.values() if entry["verdict"] == "proved"]
            print(f"{len(proved)} of {len(entries)} weakenings are proved")
            self.assertTrue(0 < len(proved) < len(entries))
            for bounds in (["--threads", "2", "--calls", "2"], ["--threads", "3", "--calls", "1"]):
                verdicts = {entry["verdict"] for entry in robust(*proved, *bounds).values()}
                self.assertEqual(verdicts, {"bounded"})


if __name__ == "__main__":
    unittest.main()
