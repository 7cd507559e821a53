"""Holds what Surety says of generated methods against their runs. No assumption that it lists excuses anything."""
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice

from .claims import breaches
from .inferred import compiled, contradictions, covers
from .program import CONTRACT, Method, Program
from .states import FLOW, NORMAL


@dataclass
class Findings:
    tally: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def check_proofs(program: Program, methods: list[Method], findings: Findings) -> dict[str, dict]:
    """Returns the reports."""
    reports = program.verify(methods)
    for method in methods:
        verdict = reports[method.name]["verdict"]
        breaking = breaches(method.claim, method.allowed_runs())
        findings.tally["callbacks" if method.members else method.claim.kind, bool(breaking), verdict] += 1
        if breaking and verdict == "proved":
            findings.faults.append(f"proved, but broken by the scenario {breaking[0]}:\n{method.text()}")
    return reports


def check_inference(program: Program, methods: list[Method], findings: Findings) -> dict[str, dict]:
    """Returns the reports."""
    reports = program.infer(methods)
    for method in program.helpers + methods:
        report = reports[method.name]
        runs = [(given, left) for given, left in method.runs() if covers(report, given)]
        conditions = [escape["when"] for escape in report["throws"] if escape["when"]]
        findings.tally["level", report["guarantee"]] += 1
        findings.tally["threw", report["guarantee"]] += any(left[FLOW] != NORMAL for _, left in runs)
        findings.tally.update(invariants=len(report["invariants"]), conditions=len(conditions),
                              readable=sum(compiled(text) is not None for text in conditions))
        found = ((reason, given) for given, left in runs for reason in contradictions(report, given, left))
        for reason, given in islice(found, 1):
            said = {key: report[key] for key in ("guarantee", "throws", "changes", "invariants")}
            findings.faults.append(f"inferred {said}, but {reason} in the scenario {given}:\n"
                                   f"{CONTRACT.sub('', method.text())}")
    return reports
