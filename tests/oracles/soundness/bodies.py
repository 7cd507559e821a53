"""Random method bodies over World.java, one statement or heading to a line. All of them end."""
from dataclasses import dataclass
from random import Random

PARAMETERS = "Cell a, Cell b, int[] v, int[] w, Shape s, Task t, int n, int k"
ARGUMENTS = "a, b, v, w, s, t, n, k"
MAX_DEPTH = 3
# The few bodies beyond these would take most of the time.
MAX_LINES, MAX_HELPER_CALLS = 24, 2
# The local of each type that a method may return.
LOCALS = {"int": "r", "Cell": "c", "Port": "p"}

SIMPLE = ["write", "write", "alias", "call", "call", "resource"]
COMPOUND = ["branch", "switch", "loop", "loop", "attempt", "attempt", "rollback", "managed", "locked",
            "contracted"]
PLACES = ["x", "x", "y", "element", "total"]
CELLS = [["a"], ["a", "b"], ["a", "c"], ["a", "b", "c", "c.next"]]


@dataclass(frozen=True)
class Callee:
    """A generated method with no contract."""
    name: str
    result: str


@dataclass(frozen=True)
class Style:
    """A few kinds of statement and of location, so that the statements have to do with each other."""
    simple: list[str]
    compound: list[str]
    places: list[str]
    cells: list[str]


class Body:
    def __init__(self, random: Random, style: Style, result: str = "int", callees: tuple[Callee, ...] = ()):
        self.random = random
        self.style = style
        self.result = result
        self.callees = callees
        self.names = 0
        self.counters: list[str] = []
        self.pending: list[str] = []  # these come before any other simple statement

    def around(self, statements: list[str]) -> list[str]:
        return ["int r = 0;", "Cell c = a;", "Port p = null;", *statements, f"return {LOCALS[self.result]};"]

    def pick(self, *choices):
        return self.random.choice(choices)

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def cell(self) -> str:
        return self.pick(*self.style.cells)

    def location(self) -> str:
        place = self.pick("r", *self.style.places, *self.style.places)
        if place == "element":
            return f"{self.pick('v', 'v', 'w')}[{self.pick('0', '1', 'k', *self.counters, *self.counters)}]"
        if place in ("x", "y"):
            return f"{self.cell()}.{place}"
        return "Ops.total" if place == "total" else place

    def atom(self) -> str:
        return self.pick("0", "1", "n", "k", self.location(), *self.counters)

    def number(self) -> str:
        operator = self.pick("+", "+", "+", "-", "-", "*", "/", "%", "&", ">>")
        return self.pick(self.atom(), self.atom(), f"{self.atom()} {operator} {self.pick('n', 'k', '2')}")

    def condition(self) -> str:
        order = f"{self.atom()} {self.pick('<', '>', '==', '>=')} {self.pick('n', 'k', '0', '1')}"
        return self.pick(order, order, f"{self.cell()} != {self.pick('null', 'b')}",
                         f"{order} && k > 0", "s instanceof Square")

    def block(self, depth: int) -> list[str]:
        lines = []
        for _ in range(self.random.randint(1, 4 if depth == 0 else 2)):
            nests = depth < MAX_DEPTH and self.random.random() < 0.55 / (depth + 1)
            lines += self.compound(depth + 1) if nests else [self.simple()]
        return lines

    def simple(self) -> str:
        return self.pending.pop() if self.pending else getattr(self, self.pick(*self.style.simple))()

    def compound(self, depth: int) -> list[str]:
        return getattr(self, self.pick(*self.style.compound))(depth)

    # Simple statements

    def write(self) -> str:
        return self.location() + self.pick("++;", "--;", f" = {self.number()};", f" += {self.atom()};")

    def alias(self) -> str:
        return self.pick("c = b;", "c = c.next;", "c = new Cell();", "c = new Cell();", "Ops.shared = c;",
                         "if (n > 1) c = new Cell();", "v = w;", "v = new int[2];",
                         f"{self.cell()}.next = {self.pick('c', 'b', 'new Cell()')};")

    def call(self) -> str:
        cell = self.cell()
        return self.pick(
            f"Ops.check({self.atom()});", f"Ops.bump({cell});", f"Ops.store({cell}, {self.atom()});",
            f"Ops.account({self.atom()});", "Ops.scale(w);", f"Ops.unknown({cell});",
            f"r = s.area({cell});", f"r = ((Square) s).area({cell});", "r = s.stamp(a);",
            f"r = Ops.depth({cell}, k);", "if (a != b) Ops.swap(a, b);",
            f"r = ((Step) z -> z + {self.pick('n', 'a.x++', 'w[z]')}).from(r);")

    def call_of(self, callee: Callee, fuel: str) -> str:
        """The cells and arrays change places on the way. `fuel` is passed for `k`."""
        cells = self.pick(*["a, b"] * 5, "b, a", "b, a", "c, b", "c, a", "a, new Cell()", "new Cell(), b")
        arguments = f"{cells}, {self.pick('v, w', 'v, w', 'w, v')}, s, t, {self.pick('n', 'n', 'r', 'n - 1')}"
        return f"{LOCALS[callee.result]} = {callee.name}({arguments}, {fuel});"

    def helper(self) -> str:
        return self.call_of(self.pick(*self.callees), self.pick("k", "k", "2"))

    def resource(self) -> str:
        return self.pick("p = new Port();", "p = Ops.open(k);", "if (p != null) p.close();",
                         "if (p != null) p.close();", f"{self.cell()}.port = p;", "p.send(n);")

    def tighten(self) -> str:
        return self.pick("if (low < high) low++;", "if (low < high) high--;", "low = 0;", "high = low;",
                         "if (n > high) high = n;")

    def jump(self) -> str:
        loops = ["break;", "continue;", f"{self.pick('break', 'continue')} over_{self.counters[0]};"
                 ] if self.counters else []
        thrown = self.pick("Refused", "Refused", "Refused", "Denied", "Failed", "Broken")
        returned = self.atom() if self.result == "int" else self.pick("null", LOCALS[self.result])
        return f"if ({self.condition()}) {self.pick(f'throw new {thrown}();', f'return {returned};', *loops)}"

    # Compound statements

    def branch(self, depth: int) -> list[str]:
        heading, taken = f"if ({self.condition()}) {{", self.block(depth)
        return [heading, *taken, *(["} else {", *self.block(depth)] if self.random.random() < 0.4 else []), "}"]

    def switch(self, depth: int) -> list[str]:
        return [f"switch ({self.atom()}) {{", "case 1:", *self.block(depth), *self.pick([], ["break;"]),
                self.pick("case 0:", "default:"), *self.block(depth), "}"]

    def loop(self, depth: int) -> list[str]:
        counter = self.name("i")
        test = f"{counter} < " + self.pick("w.length", "v.length", "3", f"k && {counter} < 4")
        self.counters.append(counter)
        body = self.block(depth)
        self.counters.pop()
        label = f"over_{counter}:"
        counted = [f"{label} for (int {counter} = 0; {test}; {counter}++) {{", *body, "}"]
        return self.pick(counted, counted,
                         [f"int {counter} = -1;", f"{label} while (++{test}) {{", *body, "}"],
                         [f"int {counter} = 0;", f"{label} do {{", *body, f"}} while (++{test});"],
                         [f"{label} for (int {counter} : v) {{", *body, "}"])

    def attempt(self, depth: int) -> list[str]:
        caught = self.pick("Refused", "Refused", "Denied | Broken", "RuntimeException", "Exception")
        handler = self.pick(f"}} catch ({caught} {self.name('e')}) {{", "} finally {")
        return ["try {", *self.block(depth), handler, *self.block(depth), "}"]

    def rollback(self, depth: int) -> list[str]:
        location, saved, error = self.location(), self.name("saved"), self.name("e")
        risks = [self.call, self.jump, *([self.helper] * 2 if self.callees else [])]
        risk = self.pending.pop() if self.pending else self.pick(*risks)()
        return [f"int {saved} = {location};", "try {", f"{location} = {self.number()};", risk,
                *(self.block(depth) if 1 < depth < MAX_DEPTH else []),
                f"}} catch ({self.pick('Refused', 'RuntimeException', 'Throwable')} {error}) {{",
                f"{location} = {saved};", f"throw {error};", "}"]

    def guarded(self, take: str, body: list[str], give_back: str) -> list[str]:
        """Mostly with a `finally`."""
        safe = [take, "try {", *body, "} finally {", give_back, "}"]
        return self.pick(safe, safe, [take, *body, give_back])

    def managed(self, depth: int) -> list[str]:
        port, word = self.name("port"), self.atom()
        body = self.block(depth)
        sends = [f"{port}.send({word});", *body]
        return self.pick([f"try (Port {port} = new Port()) {{", *sends, "}"],
                         [f"try (Pipe {port} = new Pipe(new Port(), {word})) {{", *body, "}"],
                         self.guarded(f"Port {port} = new Port();", sends, f"{port}.close();"))

    def locked(self, depth: int) -> list[str]:
        return self.guarded("Ops.LOCK.lock();", self.block(depth), "Ops.LOCK.unlock();")

    def unsettled(self, depth: int) -> list[str]:
        return self.guarded("low++;", self.block(depth), "low--;")

    def contracted(self, depth: int) -> list[str]:
        return ["/*@ exits true; @*/ {", *self.block(depth), "}"]


def random_body(random: Random, callees: tuple[Callee, ...], has_fields: bool) -> list[str]:
    """It may call `callees`, and use the fields `low` and `high` of `this`."""
    simple = ["write", "jump", *random.sample(SIMPLE, 2), *["helper"] * 3 * bool(callees)]
    compound, places = random.sample(COMPOUND, 3), random.sample(PLACES, 3)
    if has_fields:
        simple += ["tighten"] * 2
        compound += ["unsettled"] * 3
        places.append(random.choice(["low", "high", "x"]))
    body = Body(random, Style(simple, compound, places, random.choice(CELLS)), callees=callees)
    while True:
        lines = body.block(0)
        if len(lines) <= MAX_LINES and sum(", s, t, " in line for line in lines) <= MAX_HELPER_CALLS:
            return body.around(lines)
