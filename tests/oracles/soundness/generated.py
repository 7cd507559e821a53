"""Runs generated methods on the interpreter, and demands that no run breaks a proved contract or
contradicts what `infer` says of the same code without contracts.

Each method gets a contract that few of its runs break, or one that they all meet. That is, if
possible, one that a mutant of the method breaks, and the mutant is verified too.
"""
import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from .bodies import random_body
from .claims import INVARIANTS, PRECONDITIONS, Claim, candidates
from .helpers import TASK, callee_of, probe, random_helpers, tasks
from .inferred import LEVELS, assumes_no_leak, compiled, contradictions, covers
from .mutation import safe_mutants
from .program import CONTRACT, Method, Program
from .states import FLOW, LOST, NORMAL, State, scenario

METHODS_PER_SEED = 50
SCENARIOS_PER_SEED = 400
MUTANTS_PER_METHOD = 2
ALLOWED_RUNS = 40  # that meet the precondition
FREE_RUNS = 24  # that need not, for `infer`
FALSE_CLAIMS_COMPARED = 6
VERDICTS = ["proved", "failed", "unknown"]

Runs = list[tuple[State, State]]


@dataclass
class Findings:
    tally: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def breaches(claim: Claim, runs: Runs) -> list[State]:
    return [given for given, left in runs if not claim.holds(given, left)]


def random_method(random: Random, name: str, helpers: list[Method], scenarios: list[State]) -> Method:
    first, *optional = PRECONDITIONS
    callees = (*map(callee_of, random.sample(helpers, 4)), TASK)
    method = Method(name, [], requires=[first, *(text for text in optional if random.random() < 0.6)])
    if random.random() < 0.25:
        method.lines = probe(random, random.choice(callees))
    else:
        method.invariant = random.choice(list(INVARIANTS)) if random.random() < 0.2 else None
        method.lines = random_body(random, callees if random.random() < 0.3 else (), bool(method.invariant))
    method.allowed = list(islice(filter(method.allows, scenarios), ALLOWED_RUNS))
    method.free = scenarios[-FREE_RUNS:]
    return method


def random_mutants(random: Random, method: Method) -> list[Method]:
    edits = safe_mutants(method.lines)
    return [replace(method, name=f"{method.name}_{number}", lines=lines, free=[])
            for number, lines in enumerate(random.sample(edits, min(len(edits), MUTANTS_PER_METHOD)))]


def choose_claim(random: Random, method: Method, its_mutants: list[Method]) -> Claim:
    claims = candidates(random, "\n".join(method.lines), method.requires, method.invariant)
    random.shuffle(claims)
    runs = method.allowed_runs()
    true = [claim for claim in claims if all(claim.holds(*run) for run in runs)]
    false = [claim for claim in claims if claim not in true]
    if false and (not true or random.random() < 0.35):
        return min(false[:FALSE_CLAIMS_COMPARED], key=lambda claim: len(breaches(claim, runs)))
    changed_runs = [run for mutant in its_mutants for run, usual in zip(mutant.runs(), runs, strict=True) if run != usual]
    return next((claim for claim in true if breaches(claim, changed_runs)), true[0])


def check_proofs(program: Program, methods: list[Method], findings: Findings) -> None:
    verdicts = program.verify(methods)
    for method in methods:
        breaking = breaches(method.claim, method.allowed_runs())
        findings.tally[method.claim.kind, bool(breaking), verdicts[method.name]] += 1
        if breaking and verdicts[method.name] == "proved":
            findings.faults.append(f"proved, but broken by the scenario {breaking[0]}:\n{method.text()}")


def check_inference(program: Program, methods: list[Method], findings: Findings) -> None:
    reports = program.infer(methods)
    for method in program.helpers + methods:
        report = reports[method.name]
        runs = [(given, left) for given, left in method.runs() if covers(report, given)]
        conditions = [escape["when"] for escape in report["throws"] if escape["when"]]
        findings.tally["level", report["guarantee"]] += 1
        findings.tally["threw", report["guarantee"]] += any(left[FLOW] != NORMAL for _, left in runs)
        findings.tally["excused"] += (assumes_no_leak(report) and report["guarantee"] != "none" and
                                      any(left[LOST] > 0 for _, left in runs))
        findings.tally.update(invariants=len(report["invariants"]), conditions=len(conditions),
                              readable=sum(compiled(text) is not None for text in conditions))
        found = ((reason, given) for given, left in runs for reason in contradictions(report, given, left))
        for reason, given in islice(found, 1):
            said = {key: report[key] for key in ("guarantee", "throws", "changes", "invariants")}
            findings.faults.append(f"inferred {said}, but {reason} in the scenario {given}:\n"
                                   f"{CONTRACT.sub('', method.text())}")


def check_seed(seed: int, commands: list[str], kept: Path | None) -> Findings:
    random = Random(seed)
    scenarios = [scenario(random) for _ in range(SCENARIOS_PER_SEED)]
    helpers = random_helpers(random, seed)
    methods = [random_method(random, f"M{seed}_{number}", helpers, scenarios) for number in range(METHODS_PER_SEED)]
    families = [random_mutants(random, method) for method in methods]
    for helper in helpers:
        helper.free = scenarios[:ALLOWED_RUNS]
    findings = Findings(Counter(methods=len(methods), helpers=len(helpers)))
    with tempfile.TemporaryDirectory() as scratch:
        program = Program(kept or Path(scratch), helpers, tasks(random, helpers))
        program.run(methods + [mutant for family in families for mutant in family])
        wrong_mutants = []
        for method, family in zip(methods, families, strict=True):
            method.claim = choose_claim(random, method, family)
            if not breaches(method.claim, method.allowed_runs()):
                wrong_mutants += [replace(mutant, claim=method.claim) for mutant in family
                                  if breaches(method.claim, mutant.runs())]
        findings.tally["mutants"] = len(wrong_mutants)
        if "verify" in commands:
            check_proofs(program, methods + wrong_mutants, findings)
        if "infer" in commands:
            check_inference(program, methods, findings)
    return findings


def print_row(*cells) -> None:
    print(f"{cells[0]:<14}" + "".join(f"{cell:>9}" for cell in cells[1:]))


def print_proofs(tally: Counter) -> bool:
    """Is at least half of what holds proved?"""
    kinds = sorted({key[0] for key in tally if key[-1] in VERDICTS and len(key) == 3})
    rows = [[tally[kind, is_broken, verdict] for is_broken in (False, True) for verdict in VERDICTS] for kind in kinds]
    totals = list(map(sum, zip(*rows, strict=True)))
    print(f"\n{'':<17}{'no run breaks it':<27}a run breaks it")
    for name, row in zip(["contract", *kinds, "all"], [VERDICTS * 2, *rows, totals], strict=True):
        print_row(name, *row)
    return 2 * totals[0] >= sum(totals[:len(VERDICTS)])


def print_inference(tally: Counter) -> None:
    levels = [*LEVELS, "unknown"]
    print()
    print_row("inferred", *levels)
    print_row("methods", *(tally["level", level] for level in levels))
    print_row("a run threw", *(tally["threw", level] for level in levels))
    print(f"{tally['invariants']} invariants, and {tally['readable']} of {tally['conditions']} conditions, are checked")
    print(f"{tally['excused']} methods leak, whose level lists the assumption that many overrides do not")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--count", type=int, default=2, help=f"seeds, of {METHODS_PER_SEED} methods each")
    parser.add_argument("--only", choices=["verify", "infer"], help="check just this command")
    parser.add_argument("--jobs", type=int, default=1, help="seeds at a time")
    parser.add_argument("--keep", type=Path, help="a folder to leave the files in, for a single seed")
    options = parser.parse_args()
    commands = [options.only] if options.only else ["verify", "infer"]
    tally = Counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.seed, options.seed + options.count)
        for findings in pool.map(partial(check_seed, commands=commands, kept=options.keep), seeds):
            tally += findings.tally + Counter(faults=len(findings.faults))
            print(*findings.faults, sep="\n", end="", flush=True)
    print(f"{tally['methods']} methods, {tally['helpers']} helpers, and {tally['mutants']} mutants that a run shows wrong")
    proves_half = "verify" not in commands or print_proofs(tally)
    if "infer" in commands:
        print_inference(tally)
    print(f"\n{tally['faults']} results are contradicted by a run")
    return 0 if proves_half and not tally["faults"] else 1


if __name__ == "__main__":
    sys.exit(main())
