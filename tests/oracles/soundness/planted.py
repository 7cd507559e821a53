"""Shows that the checks of generated.py and examples.py notice a false result of each kind.

Each generated method here has a line that only the interpreter is shown. So Surety rightly proves, or infers,
what is false of the code that runs. With that line left out, nothing may be reported.
For the mutants of an example, `assume false` does the same.
"""
import re
import tempfile
import unittest
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO
from pathlib import Path
from random import Random

from . import claims
from .examples import EXAMPLES, check_example
from .generated import Findings, check_inference, check_proofs
from .program import Method, Program, without
from .states import scenario

TASKS = "class Tasks { static Task[] all() { return new Task[1]; } }\n"
RANDOM = Random(0)
SCENARIOS = [scenario(RANDOM) for _ in range(200)]
REFUSE = "if (n == 2) throw new Refused();"
UNCHANGED = next(claims.facts_of_place("a.x"))


def hidden(line: str) -> str:
    return f"{line} // run only"


def method(name: str, *lines: str, **contract) -> Method:
    made = Method(name, [*lines, "return 0;"], requires=[claims.BASE, claims.PRESENT, claims.DISTINCT], **contract)
    return replace(made, allowed=list(filter(made.allows, SCENARIOS)))


PROOFS = [
    method("Ensures", hidden("b.next.x++;"), claim=claims.ensures(UNCHANGED)),
    method("Signals", hidden("a.x++;"), "if (n == 2) throw new Denied();", claim=claims.signals(UNCHANGED)),
    method("Exits", hidden("if (n == 2) a.x++;"), REFUSE, claim=next(claims.exits(UNCHANGED))),
    method("SignalsOnly", hidden("if (n == 2) throw new Broken();"), claim=claims.signals_only("Refused")),
    method("Assignable", "a.x++;", hidden("w[0]++;"), claim=claims.assignable(["a.x", "v[0]"])),
    method("Closed", hidden("a.next.x++;"), claim=claims.closed(claims.NOLEAK)),
    method("Port", hidden("new Port();"), claim=claims.NOLEAK),
    method("Lock", hidden("Ops.LOCK.lock();"), claim=claims.NOLEAK),
    method("Basic", hidden("if (n == 2) low++;"), REFUSE, invariant="low == 0",
           claim=claims.with_invariant(claims.BASIC, "low == 0")),
    method("Relaxed", hidden("a.y++;"), REFUSE, claim=claims.relaxed("a.x", UNCHANGED)),
    method("Strong", hidden("Ops.shared = a;"), REFUSE, claim=claims.STRONG),
    method("StrongExcept", "a.x++;", hidden("a.y++;"), REFUSE, claim=claims.STRONG_EXCEPT),
    method("Nothrow", hidden(REFUSE), claim=claims.NOTHROW),
]

INFERENCES = {
    "it leaks": method("Leak", hidden("new Port();")),
    "it breaks this.low == 0": method("Basic", hidden("if (n == 2) low++;"), "Ops.total++;", REFUSE, invariant="low == 0"),
    "it changes total": method("Strong", hidden("Ops.total++;"), REFUSE),
    "it changes y": method("Changes", "a.x++;", hidden("a.y++;"), REFUSE),
    "it throws Refused in": method("Nothrow", hidden(REFUSE)),
    "it throws Failed in": method("Throws", hidden("if (n == 1) throw new Failed();"), REFUSE),
    "it throws Refused without n == 2": method("When", hidden("if (n == 1) throw new Refused();"), REFUSE),
}


def faults(check, methods: list[Method], is_planted: bool) -> list[str]:
    methods = [replace(each, name=f"Planted{each.name}",
                       lines=[line for line in each.lines if is_planted or without("run only", line + "\n")])
               for each in methods]
    findings = Findings()
    with tempfile.TemporaryDirectory() as folder:
        program = Program(Path(folder), [], TASKS)
        program.run(methods)
        check(program, methods, findings)
    return findings.faults


class Planted(unittest.TestCase):
    def test_false_proofs(self):
        self.assertEqual(faults(check_proofs, PROOFS, False), [])
        found = faults(check_proofs, PROOFS, True)
        for each in PROOFS:
            with self.subTest(each.name):
                self.assertTrue(any(f"class Planted{each.name} " in fault for fault in found))

    def test_false_inferences(self):
        methods = list(INFERENCES.values())
        self.assertEqual(faults(check_inference, methods, False), [])
        for reason, fault in zip(INFERENCES, faults(check_inference, methods, True), strict=True):
            self.assertIn(reason, fault)

    def test_false_proofs_of_mutants(self):
        text = EXAMPLES["Swap"].read_text(encoding="utf-8")
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as scratch:
            planted = Path(folder, "Swap.java")
            planted.write_text(re.sub(r"(static void .*{)", r"\1 /*@ assume false; @*/", text), encoding="utf-8")
            with redirect_stdout(StringIO()):
                tally = check_example(planted, 1, Path(scratch))
        self.assertGreater(tally["proved"], 0)
        self.assertEqual(tally["proved"], tally["wrong"])


if __name__ == "__main__":
    unittest.main()
