"""Chains of generated methods with no contracts, for other generated methods to call.

Most chains are longer than calls are followed, so summaries stand in for their ends. Each keeps to
one kind of location, which leaves its summaries something to say. A call down the chain passes `k`
on, and any other call passes less, so recursion ends.
"""
from random import Random

from bodies import ARGUMENTS, CELLS, COMPOUND, PARAMETERS, PLACES, MAX_DEPTH, Body, Callee, Style
from program import Method
from states import MAX_TASKS

TASK = Callee("t.apply", "int")
# The result type of each chain, and what its methods do besides.
THEMES = [("int", ["write", "jump"]), ("int", ["jump", "call"]), ("Cell", ["alias", "alias", "jump", "write"]),
          ("Port", ["resource", "resource", "jump"])]
MAX_LENGTH = 7


def callee_of(method: Method) -> Callee:
    return Callee(f"{method.name}.m", method.result)


def link(body: Body, below: Callee | None, above: list[Callee]) -> list[str]:
    chance = body.random.random
    if below:
        body.pending.append(body.call_of(below, "k"))
        lines = body.compound(MAX_DEPTH) if chance() < 0.3 else [body.simple()]
    else:
        lines = body.block(MAX_DEPTH - 1)
    if chance() < 0.3:
        lines = body.pick([body.simple(), *lines], [*lines, body.simple()])
    if chance() < 0.15:
        recursion = f"if (0 < k && k < 3) {body.call_of(body.pick(*above), 'k - 1')}"
        lines = body.pick([recursion, *lines], [*lines, recursion])
    return body.around(lines)


def chain(random: Random, prefix: str, result: str, simple: list[str]) -> list[Method]:
    """The first calls no other, except by recursion."""
    compound = [kind for kind in COMPOUND if result == "Port" or kind not in ("managed", "locked")]
    style = Style(simple, compound, [random.choice(PLACES)], random.choice(CELLS))
    methods = [Method(f"{prefix}_{number}", [], result) for number in range(random.randint(2, MAX_LENGTH))]
    callees = list(map(callee_of, methods))
    for number, method in enumerate(methods):
        below = callees[number - 1] if number > 0 else None
        method.lines = link(Body(random, style, result), below, [*callees[number:], TASK])
    return methods


def random_helpers(random: Random, seed: int) -> list[Method]:
    themes = [THEMES[0], *random.sample(THEMES, 2)]
    return [method for number, theme in enumerate(themes) for method in chain(random, f"H{seed}_{number}", *theme)]


def tasks(random: Random, helpers: list[Method]) -> str:
    """The class that makes the implementations of Task. Each calls a helper, and one is a lambda."""
    targets = [helper.name for helper in helpers if helper.result == "int"]
    calls = [f"{random.choice(targets)}.m({ARGUMENTS})" for _ in range(random.randint(2, MAX_TASKS))]
    objects = [f"new Task() {{ public int apply({PARAMETERS}) throws Failed {{ return {call}; }} }}"
               for call in calls[1:]]
    return "\n".join(["class Tasks { static Task[] all() { return new Task[] {",
                      *(f"{made}," for made in [f"({ARGUMENTS}) -> {calls[0]}", *objects]), "}; } }\n"])
