"""Shows that the checks of generated.py, budgets.py and examples.py notice a false result of each kind.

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

from . import claims, collected, collected_runs, collected_themes
from .callbacks import FIRE, HOLDERS, LIBRARY_KINDS, OWN_KINDS, Plan, written
from .checks import Findings, check_inference, check_proofs
from .example_mutants import EXAMPLES, check_example
from .program import Method, Program, without
from .ranking import Step, check_descent
from .states import MAX_OVERRIDES, scenario

RANDOM = Random(0)
SCENARIOS = [scenario(RANDOM) for _ in range(200)]
REFUSE = "if (n == 2) throw new Refused();"
UNCHANGED = next(claims.facts_of_place("a.x"))


def hidden(line: str) -> str:
    return f"{line} // run only"


def method(name: str, *lines: str, **contract) -> Method:
    made = Method(f"Planted{name}", [*lines, "return 0;"], requires=[claims.BASE, claims.PRESENT, claims.DISTINCT], **contract)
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
    "it breaks this.low == 0": method("Basic", "low = 0;", hidden("if (n == 2) low++;"), "Ops.total++;", REFUSE,
                                      invariant="low == 0"),
    "it changes total": method("Strong", hidden("Ops.total++;"), REFUSE),
    "it changes y": method("Changes", "a.x++;", hidden("a.y++;"), REFUSE),
    "it throws Refused in": method("Nothrow", hidden(REFUSE)),
    "it throws Failed in": method("Throws", hidden("if (n == 1) throw new Failed();"), REFUSE),
    "it throws Refused without n == 2": method("When", hidden("if (n == 1) throw new Refused();"), REFUSE),
}


def called_back(name: str, harm: str, kind: str, holder: str = "private TYPE kept", lines: tuple[str, ...] = (FIRE, REFUSE),
                invariant: str | None = None, wrapper: str = "h", overrides: int = 1, **contract) -> Method:
    """Its callback does `harm` only when it is run. `holder` is a part of the text of one."""
    its_kind = next(each for each in OWN_KINDS + LIBRARY_KINDS if each.type.startswith(kind))
    its_holder = next(each for each in [*HOLDERS, *its_kind.holders] if holder in each.field + each.store)
    plan = Plan(kind=its_kind, holder=its_holder, use=its_kind.uses[0], wrapper=wrapper, forms=["lambda"] * overrides,
                culprit=overrides - 1, effect="harm(held);", is_public=False, lines=list(lines), invariant=invariant)
    made = written(plan, method(name, invariant=invariant, **contract))
    return replace(made, members=[*made.members, "private void harm(Cell held) {", hidden(harm), "}"])


def initialised(name: str, harm: str, **contract) -> Method:
    made = method(name, "int read = Late.value;", "throw new Refused();", **contract)
    return replace(made, lines=made.lines[:-1], members=[
        "static class Late { static int value; static {", hidden(harm), "} }",
        f"static {made.name} open(Cell held, int choice) {{ return new {made.name}(); }}"])


UNSETTLED = ("low++;", "try {", FIRE, "} finally {", "low--;", "}")
CALLBACK_PROOFS = [
    called_back("InField", "held.x++;", "Hook", claim=claims.ensures(UNCHANGED)),
    called_back("InList", "new Port();", "Consumer", "List<TYPE> kept = new ArrayList", claim=claims.NOLEAK),
    called_back("InTree", "Ops.total++;", "Comparator", "TreeSet", claim=claims.STRONG),
    called_back("InWrapper", "held.x++;", "Predicate", wrapper="h.negate()", claim=claims.STRONG),
    called_back("FiredLater", "Ops.LOCK.lock();", "Runnable", "Unseen.keep(h)", claim=claims.NOLEAK),
    called_back("Twentieth", "new Port();", "Hook", overrides=MAX_OVERRIDES, claim=claims.NOLEAK),
    called_back("Reenters", "lower();", "Hook", lines=UNSETTLED, invariant="low == 0",
                claim=claims.with_invariant(claims.BASIC, "low == 0")),
    initialised("InitialiserWrites", "Ops.total++;", claim=claims.STRONG),
    initialised("InitialiserFails", "Ops.check(-1);", claim=claims.signals_only("Refused")),
]
CALLBACK_INFERENCES = {
    "it leaks": called_back("Twentieth", "new Port();", "Hook", overrides=MAX_OVERRIDES),
    "it changes x": called_back("InField", "held.x++;", "Hook"),
    "is re-entered": called_back("Audited", "audit();", "Hook", lines=UNSETTLED),
    "Error in the scenario": initialised("InitialiserFails", "Ops.check(-1);"),
}


def faults(check, methods: list[Method], is_planted: bool) -> list[str]:
    def shown(lines: list[str]) -> list[str]:
        return [line for line in lines if is_planted or without("run only", line + "\n")]

    methods = [replace(each, lines=shown(each.lines), members=shown(each.members)) for each in methods]
    findings = Findings()
    with tempfile.TemporaryDirectory() as folder:
        program = Program(Path(folder))
        program.run(methods)
        check(program, methods, findings)
    return findings.faults


def on_collections(name: str, theme: collected_themes.Theme, *lines: str, ensures: str | None = None) -> collected.Method:
    """Its claim is the theme's first postcondition that has the text `ensures`, or else `strong`."""
    found = [item for item in theme.postconditions.items() if ensures and ensures in item[0]]
    return collected.Method(f"Planted{name}", theme, list(lines), is_ordered=True, requires=[], owned=next(iter(theme.owned), None),
                            claim=collected.ensures(*found[0]) if found else collected.strong(""))


UNDO = "Parts.check(j);"
COLLECTION_PROOFS = [
    on_collections("Key", collected_themes.MAPS, "map.put(a, 1);", hidden("map.remove(b);"), ensures="map.containsKey(a)"),
    on_collections("OtherKeys", collected_themes.MAPS, hidden("map.put(b, 1);"), ensures="!k.equals(a)"),
    on_collections("Order", collected_themes.SETS, hidden("if (set.remove(i)) set.add(i);"), UNDO),
    on_collections("Items", collected_themes.LISTS, hidden("if (!list.isEmpty()) list.set(0, a);"), UNDO),
    on_collections("Apart", collected_themes.CELLS, hidden("items[1] = items[2];"), ensures="0 <= k"),
    on_collections("SharedTail", collected_themes.CHAINS, hidden("chains[0] = new Link(chains[1]);"), ensures="true"),
    on_collections("Ring", collected_themes.SEGMENTS, hidden("member.next = first;"), ensures="_"),
]


class Planted(unittest.TestCase):
    def test_false_proofs(self):
        for methods in PROOFS, CALLBACK_PROOFS:
            self.assertEqual(faults(check_proofs, methods, False), [])
            found = faults(check_proofs, methods, True)
            for each in methods:
                with self.subTest(each.name):
                    self.assertTrue(any(f"class {each.name} " in fault for fault in found))

    def test_false_proofs_on_collections(self):
        findings = Findings()
        random = Random(0)
        with tempfile.TemporaryDirectory() as folder:
            collected.run_all(Path(folder), COLLECTION_PROOFS, [collected_runs.scenario(random) for _ in range(collected.SCENARIOS)])
            collected.check_collected_proofs(Path(folder), COLLECTION_PROOFS, findings)
        self.assertEqual(len(findings.faults), len(COLLECTION_PROOFS))

    def test_false_inferences(self):
        for inferences in INFERENCES, CALLBACK_INFERENCES:
            methods = list(inferences.values())
            self.assertEqual(faults(check_inference, methods, False), [])
            for reason, fault in zip(inferences, faults(check_inference, methods, True), strict=True):
                self.assertIn(reason, fault)

    def test_a_better_result_under_a_smaller_budget(self):
        """No run throws, so only the comparison can tell."""
        seen = method("Budget", "if (n == 99) throw new Refused();", claim=claims.NOTHROW)
        with tempfile.TemporaryDirectory() as folder:
            program = Program(Path(folder))
            program.run([seen])
            steps = [Step("more", program, [seen]), Step("less", program, [replace(seen, lines=seen.lines[1:])])]
            better, worse = Findings(), Findings()
            check_descent(steps, better)
            check_descent(steps[::-1], worse)
        self.assertEqual([fault.partition(":")[0] for fault in better.faults],
                         ["failed with more, but proved with less", "strong with more, but nothrow with less"])
        self.assertEqual((worse.faults, worse.tally["worse"]), ([], 2))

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
