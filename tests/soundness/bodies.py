"""Random method bodies over World.java, one statement or heading to a line. All of them end."""
from random import Random

PARAMETERS = "Cell a, Cell b, int[] v, int[] w, Shape s, int n, int k"
MAX_DEPTH = 3


class Body:
    """Keeps to a few kinds of statement, so that the statements have to do with each other."""

    def __init__(self, random: Random):
        self.random = random
        self.names = 0
        self.counters: list[str] = []
        simple = [self.write, self.write, self.alias, self.call, self.call, self.resource]
        compound = [self.branch, self.loop, self.loop, self.attempt, self.rollback, self.managed,
                    self.contracted]
        self.simple = [self.write, self.jump, *random.sample(simple, 2)]
        self.compound = random.sample(compound, 3)
        self.cells = random.choice([["a"], ["a", "b"], ["a", "c"], ["a", "b", "c", "c.next"]])
        self.lines = ["int r = 0;", "Cell c = a;", "Port p = null;", *self.block(0), "return r;"]

    def pick(self, *choices):
        return self.random.choice(choices)

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def cell(self) -> str:
        return self.pick(*self.cells)

    def location(self) -> str:
        index = self.pick("0", "1", "k", *self.counters, *self.counters)
        return self.pick(f"{self.cell()}.x", f"{self.cell()}.x", f"{self.cell()}.y", "r", "r",
                         f"{self.pick('v', 'v', 'w')}[{index}]", "Ops.total")

    def atom(self) -> str:
        return self.pick("0", "1", "n", "k", self.location(), *self.counters)

    def number(self) -> str:
        operator = self.pick("+", "+", "-", "-", "/", "%", "&", ">>")
        return self.pick(self.atom(), self.atom(), f"{self.atom()} {operator} {self.pick('n', 'k', '2')}")

    def condition(self) -> str:
        order = f"{self.atom()} {self.pick('<', '>', '==', '>=')} {self.pick('n', 'k', '0', '1')}"
        return self.pick(order, order, f"{self.cell()} != {self.pick('null', 'b')}",
                         f"{order} && k > 0", "s instanceof Square")

    def block(self, depth: int) -> list[str]:
        lines = []
        for _ in range(self.random.randint(1, 4 if depth == 0 else 2)):
            nests = depth < MAX_DEPTH and self.random.random() < 0.55 / (depth + 1)
            lines += self.pick(*self.compound)(depth + 1) if nests else [self.pick(*self.simple)()]
        return lines

    def write(self) -> str:
        return self.location() + self.pick("++;", "--;", f" = {self.number()};", f" += {self.atom()};")

    def alias(self) -> str:
        return self.pick("c = b;", "c = c.next;", "c = new Cell();", "c = new Cell();", "Ops.shared = c;",
                         f"{self.cell()}.next = {self.pick('c', 'b', 'new Cell()')};")

    def call(self) -> str:
        cell = self.cell()
        return self.pick(
            f"Ops.check({self.atom()});", f"Ops.bump({cell});", f"Ops.store({cell}, {self.atom()});",
            f"Ops.account({self.atom()});", "Ops.scale(w);", f"Ops.unknown({cell});",
            f"r = s.area({cell});", "r = s.stamp(a);", f"r = Ops.depth({cell}, k);",
            f"r = ((Step) z -> z + {self.pick('n', 'a.x++', 'v[z]')}).from(r);")

    def resource(self) -> str:
        return self.pick("p = new Port();", "p = Ops.open(k);", "if (p != null) p.close();",
                         "if (p != null) p.close();", f"{self.cell()}.port = p;", "p.send(n);")

    def jump(self) -> str:
        loops = ["break;", "continue;"] if self.counters else []
        jump = self.pick("throw new Refused();", f"return {self.atom()};", *loops)
        return f"if ({self.condition()}) {jump}"

    def branch(self, depth: int) -> list[str]:
        otherwise = ["} else {", *self.block(depth)] if self.random.random() < 0.4 else []
        return [f"if ({self.condition()}) {{", *self.block(depth), *otherwise, "}"]

    def loop(self, depth: int) -> list[str]:
        counter = self.name("i")
        bound = self.pick("v.length", "3", f"k && {counter} < 4")
        self.counters.append(counter)
        body = self.block(depth)
        self.counters.pop()
        return [f"for (int {counter} = 0; {counter} < {bound}; {counter}++) {{", *body, "}"]

    def attempt(self, depth: int) -> list[str]:
        caught = f"}} catch ({self.pick('Refused', 'RuntimeException')} {self.name('e')}) {{"
        return ["try {", *self.block(depth), self.pick(caught, "} finally {"), *self.block(depth), "}"]

    def rollback(self, depth: int) -> list[str]:
        location, saved, error = self.location(), self.name("saved"), self.name("e")
        return [f"int {saved} = {location};", "try {", f"{location} = {self.number()};",
                self.pick(self.call(), self.jump()), *(self.block(depth) if depth > 1 else []),
                f"}} catch ({self.pick('Refused', 'RuntimeException', 'Throwable')} {error}) {{",
                f"{location} = {saved};", f"throw {error};", "}"]

    def managed(self, depth: int) -> list[str]:
        port = self.name("port")
        body = [f"{port}.send({self.atom()});", *self.block(depth)]
        return self.pick([f"try (Port {port} = new Port()) {{", *body, "}"],
                         [f"Port {port} = new Port();", "try {", *body, "} finally {", f"{port}.close();", "}"])

    def contracted(self, depth: int) -> list[str]:
        return ["/*@ exits true; @*/ {", *self.block(depth), "}"]
