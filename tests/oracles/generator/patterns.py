"""Adds the patterns of Java 21 and 22 to generated programs. Shapes.java holds what they match.

Each case but the last few has a guard, so that none dominates another.
"""
from .program import Code, Frame, Program, braced, sequence

# No pattern stands in these. With an operand on the stack, javac 25 may write code that does not
# verify. Under a monitor, it lets an accessor's exception out with no MatchException around it.
MISCOMPILED = ["switch expression", "synchronized"]

# Cases with no guard that together are exhaustive. The last two leave a remainder.
ENDINGS = [
    ["default"],
    ["case null, default"],
    ["case Shape _"],
    ["case Mark.UP", "case Dot _, Box<?> _", "case Mark.DOWN", "case Pair(_, var _)"],
    ["case null", "case Mark _", "case Pair _", "case Box(_), Dot(int _)"],
    ["case Pair(Dot _, _)", "case Pair(Pair _, _)", "case Pair(Mark _, _), Pair(Box<?> _, _)",
     "case Dot _, Mark _, Box<?> _"],
    ["case Dot(_)", "case Mark _", "case Box<?> _", "case Pair(Shape _, Dot _)",
     "case Pair(Shape _, Pair(_, _))", "case Pair(_, Mark _)", "case Pair(_, Box(_))"],
]


class PatternProgram(Program):
    BASE = "Shapes"

    def variable(self, type_name: str, names: list[str]) -> str:
        if self.chance(0.15):
            return f"{type_name} _"
        names.append(f"p{self.fresh()}")
        return f"{type_name} {names[-1]}"

    def total_pattern(self, type_name: str, names: list[str]) -> str:
        if self.chance(0.2):
            return "_"
        return self.variable(self.random.choice([type_name, "var"]), names)

    def component(self, depth: int, type_name: str, names: list[str]) -> str:
        if self.chance(0.25):
            return self.total_pattern(type_name, names)
        if type_name == "Object" and self.chance(0.4):
            return self.variable("String", names)
        return self.pattern(depth, names)

    def pattern(self, depth: int, names: list[str]) -> str:
        """One that tests a Shape. Its variables are added to `names`."""
        if depth <= 0 or self.chance(0.15):
            return self.variable(self.random.choice(["Dot", "Dot", "Pair", "Mark", "Box<?>"]), names)

        def pair() -> str:
            left, right = (self.component(depth - 1, "Shape", names) for _ in range(2))
            return f"Pair({left}, {right})"

        return self.one_of(pair, pair, pair,
                           lambda: f"Dot({self.total_pattern('int', names)})",
                           lambda: f"Dot({self.total_pattern('int', names)})",
                           lambda: f"Box({self.component(depth - 1, 'Object', names)})")

    def guard(self, names: list[str]) -> str:
        """It may assign nothing, and use only the locals that never change."""
        total = " + ".join([*(f"weigh({name})" for name in names), "draw(4)"])
        return self.random.choice(["toss()", f"(risky({total}) & 3) == 0"])

    def test(self) -> Code:
        names: list[str] = []
        test = f"shape(2) instanceof {self.pattern(2, names)}"
        if self.chance(0.5):
            head = f"if ({test} && {self.guard(names)})"
        else:
            head = f"if (!({test}) || {self.guard(names)}) note(0); else"
        body = self.arm(0, names)
        return Code(braced(head, body), True, body.exits)

    def cases(self) -> tuple[str, list[tuple[str, list[str]]]]:
        """A selector, and each label with the variables that it declares."""
        if self.chance(0.25):
            selector, type_name, constants = self.random.choice([
                ("boxed(draw(4))", "Integer", ["0", "1, 2"]),
                ("word(draw(4))", "String", ['"Aa"', '"BB", ""'])])
            labels = ["case null", f"case {self.random.choice(constants)}",
                      f"case {type_name} _ when toss()"]
            self.random.shuffle(labels)
            return selector, [(label, []) for label in [*labels, "default"]]
        cases = []
        for _ in range(self.random.randint(0, 4)):
            names: list[str] = []
            cases.append((f"case {self.pattern(2, names)} when {self.guard(names)}", names))
        return "shape(2)", cases + [(label, []) for label in self.random.choice(ENDINGS)]

    def arm(self, number: int, names: list[str]) -> Code:
        self.budget -= 1
        logs = Code([f'log("case", {number});', *(f"note(weigh({name}));" for name in names)])
        return sequence(logs, self.block(must_complete=True)) if self.chance(0.4) else logs

    def pattern_switch_assignment(self) -> Code:
        selector, cases = self.cases()
        lines = []
        with self.inside(Frame("switch expression")) as frame:
            for number, (label, names) in enumerate(cases):
                lines += braced(label + " ->", sequence(self.arm(number, names), self.yield_to(frame)))
        return Code(braced(f"y = switch ({selector})", Code(lines), ";"))

    def pattern_switch(self) -> Code:
        """Control may fall into a case that declares no variable and holds no switch.

        javac 25 shares the statements between both cases, and translates such a switch twice.
        """
        selector, cases = self.cases()
        has_arrows = self.chance(0.5)
        arms: list[Code] = []
        must_leave = False
        with self.inside(Frame("switch", f"L{self.fresh()}")) as frame:
            for number, (label, names) in reversed(list(enumerate(cases))):
                body = self.arm(number, names)
                if must_leave or self.chance(0.5):
                    body = sequence(body, self.transfer("break", frame, False))
                must_leave = not has_arrows and bool(names or "switch" in "".join(body.lines))
                arms.insert(0, Code(braced(label + (" ->" if has_arrows else ":"), body), True, body.exits))
        code = sequence(*arms)
        return Code(braced(f"{frame.label}: switch ({selector})", code), True, code.exits)

    def compound(self) -> Code:
        if self.chance(0.5) or any(frame.construct in MISCOMPILED for frame in self.frames):
            return super().compound()
        return self.one_of(self.pattern_switch, self.pattern_switch_assignment, self.test)
