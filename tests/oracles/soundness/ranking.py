"""Compares the results on the same methods under smaller and smaller budgets."""
from dataclasses import dataclass

from .checks import Findings, check_inference, check_proofs
from .inferred import LEVELS
from .program import Method, Program


@dataclass(frozen=True)
class Step:
    title: str
    program: Program
    methods: list[Method]


def rank(result: str) -> int:
    """`failed`, `unknown` and `none` promise nothing, so none of them is better than another."""
    return 1 if result == "proved" else LEVELS.index(result) if result in LEVELS else 0


def ran_out_of_time(report: dict) -> bool:
    """`--timeout` is no budget of the prover's. It depends on the machine, and ends a larger run sooner."""
    return any("--timeout" in finding["message"] + finding.get("hint", "") for finding in report["findings"])


def check_descent(steps: list[Step], findings: Findings) -> None:
    """No result of a step may be better than that of the step before."""
    for check, field in (check_proofs, "verdict"), (check_inference, "guarantee"):
        earlier: dict[str, tuple[str, Step]] = {}
        for step in steps:
            reports = check(step.program, step.methods, findings)
            for method in step.methods:
                if ran_out_of_time(reports[method.name]):
                    continue
                now = reports[method.name][field]
                if method.name in earlier:
                    before, earlier_step = earlier[method.name]
                    if rank(now) > rank(before):
                        findings.faults.append(f"{before} with {earlier_step.title}, but {now} with {step.title}:\n"
                                               f"{method.text()}")
                    else:
                        findings.tally["same" if rank(now) == rank(before) else "worse"] += 1
                earlier[method.name] = now, step
