"""Chains of generated methods with no contracts, for other generated methods to call.

Most chains are longer than calls are followed, so summaries stand in for their ends. Each keeps to
one kind of location, which leaves its summaries something to say. A call down the chain passes `k`
on, and any other call passes less, so recursion ends.
"""
from random import Random

from .bodies import ARGUMENTS, CELLS, COMPOUND, LOCALS, MAX_DEPTH, PARAMETERS, PLACES, Body, Callee, Style
from .program import Method, task_types
from .states import MAX_OVERRIDES

TASK = Callee("t.apply", "int")
# For each chain: its result type, how its last method may begin, and what else its methods do.
THEMES = [("int", ["a.x++;", "b.x++;", "b.x = n;", "w[0]++;", "Ops.total++;"], ["write", "jump"]),
          ("int", ["b.y++;", "a.next.y++;", "Ops.check(n);", "Ops.LOCK.lock();"], ["jump", "call"]),
          ("Cell", ["c = b;", "c = a.next;", "c = new Cell();", "c = n > 1 ? b : new Cell();",
                    "c = n > 1 ? null : new Cell();"], ["alias", "jump", "jump"]),
          ("Port", ["p = new Port();", "p = Ops.open(k);"], ["resource", "resource", "jump"])]
MAX_LENGTH = 7
MAX_BUSY_TASKS = 5


def callee_of(method: Method) -> Callee:
    return Callee(f"{method.name}.m", method.result)


def link(body: Body, statement: str, above: list[Callee], is_last: bool) -> list[str]:
    chance = body.random.random
    body.pending.append(statement)
    lines = body.compound(MAX_DEPTH) if chance() < 0.25 else [body.simple()]
    if chance() < 0.25:
        counter = body.name("once")
        lines = [f"for (int {counter} = 0; {counter} < 1; {counter}++) {{", *lines, "}"]
    if is_last and chance() < 0.7:
        lines += body.block(MAX_DEPTH)
    elif chance() < 0.25:
        lines = body.pick([body.simple(), *lines], [*lines, body.simple()])
    if chance() < 0.12:
        recursion = f"if (0 < k && k < 3) {body.call_of(body.pick(*above), 'k - 1')}"
        lines = body.pick([recursion, *lines], [*lines, recursion])
    return body.around(lines)


def chain(random: Random, prefix: str, result: str, beginnings: list[str], simple: list[str]) -> list[Method]:
    """Each calls the one before it in the list."""
    compound = [kind for kind in COMPOUND if result == "Port" or kind not in ("managed", "locked")]
    style = Style(simple, compound, [random.choice(PLACES)], random.choice(CELLS))
    methods = [Method(f"{prefix}_{number}", [], result) for number in range(random.randint(2, MAX_LENGTH))]
    callees = list(map(callee_of, methods))
    for number, method in enumerate(methods):
        body = Body(random, style, result)
        statement = body.call_of(callees[number - 1], "k") if number > 0 else random.choice(beginnings)
        method.lines = link(body, statement, [*callees[number:], TASK], number == 0)
    return methods


def random_helpers(random: Random, seed: int) -> list[Method]:
    return [method for number, theme in enumerate(THEMES) for method in chain(random, f"H{seed}_{number}", *theme)]


def probe(random: Random, callee: Callee) -> list[str]:
    """A short caller, whose result turns on one thing that a summary of `callee` would say."""
    body = Body(random, Style(["jump"], [], ["x"], ["a", "b"]))
    call = body.call_of(callee, body.pick("k", "2"))
    if random.random() < 0.4:
        call = f"{LOCALS[callee.result]} = {callee.name}({body.pick('a, new Cell()', 'new Cell(), b')}, v, w, s, t, n, k);"
    uses = {"int": [["if (n > 0) throw new Refused();"]],
            "Cell": [["r = c.y;"], ["if (c != null) c.y++;", "if (n > 0) throw new Refused();"]],
            "Port": [["if (p != null) p.close();"]]}
    caught = body.pick("Throwable", "Throwable", "Throwable", "Refused", "NullPointerException")
    lines = ["try {", call, f"}} catch ({caught} e) {{", "return 0;", "}"] if random.random() < 0.75 else [call]
    return body.around([*lines, *body.pick(*uses[callee.result])])


def random_tasks(random: Random, helpers: list[Method]) -> list[str]:
    """Task, which is public or not, and its implementations. Up to five call a helper, and the rest do nothing."""
    targets = [helper.name for helper in helpers if helper.result == "int"]
    results = [f"{random.choice(targets)}.m({ARGUMENTS})" for _ in range(random.randint(2, MAX_BUSY_TASKS))]
    if random.random() < 0.4:
        results += ["0"] * random.randint(1, MAX_OVERRIDES - len(results))
    random.shuffle(results)
    objects = [f"new Task() {{ public int apply({PARAMETERS}) throws Failed {{ return {result}; }} }}"
               for result in results[1:]]
    return task_types([f"({ARGUMENTS}) -> {results[0]}", *objects], is_public=random.random() < 0.3)
