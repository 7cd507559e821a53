"""Writes a random Java program for a seed. Support.java holds what the program calls.

Statements are built with their reachability (JLS 14.22), so that javac accepts jumps that are
not guarded by a condition. Each jump logs its site when it is taken, and the generator records
which constructs a jump from that site leaves.
"""
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

LOOPS = ["while", "do", "for", "for-each"]
CONSTRUCTS = [*LOOPS, "label", "switch", "switch expression", "try", "catch", "try-finally",
              "finally", "resources", "synchronized"]
OVERRIDING = ["try-finally", "resources"]  # a jump out of these may be replaced by another
JUMPS = ["break", "break L", "continue", "continue L", "return", "yield", "throw"]

SUPERCLASS = {
    "Beta": "Alpha", "Alpha": "RuntimeException", "Gamma": "RuntimeException", "Fatal": "Error",
    "ArithmeticException": "RuntimeException", "NullPointerException": "RuntimeException",
    "ClassCastException": "RuntimeException", "IndexOutOfBoundsException": "RuntimeException",
    "RuntimeException": "Exception", "Exception": "Throwable", "Error": "Throwable",
    "Throwable": None,
}
THROWN = ["Alpha", "Beta", "Gamma", "Fatal"]
LITERALS = ["0", "1", "2", "3", "7", "33", "(-1)", "200", "Integer.MAX_VALUE", "Integer.MIN_VALUE"]
OPERATORS = ["+", "+", "-", "-", "*", "*", "&", "|", "^", "<<", ">>", ">>>", "/", "%"]
SEE = "see(x, y, wide, narrow);"

METHODS = 3
STATEMENTS_PER_METHOD = 32
DEEPEST_NESTING = 5
ROUNDS = 10


def is_possible(jump: str, construct: str) -> bool:
    """Java lets only `yield` and exceptions out of a switch expression."""
    return construct != "switch expression" or jump in ("yield", "throw")


def is_subclass(sub: str | None, sup: str) -> bool:
    return sub is not None and (sub == sup or is_subclass(SUPERCLASS[sub], sup))


@dataclass(eq=False)
class Frame:
    """A construct around the code that is being written."""
    construct: str
    label: str = ""
    catches: list[str] = field(default_factory=list)


def may_spoil_pending_yield(frames: list[Frame]) -> bool:
    """Could a `yield` in these frames, innermost first, be given up inside a `finally`?

    javac 17 keeps one temporary for all the values of a switch expression, so that the value of
    the abandoned `yield` replaces that of the one which the `finally` interrupted.
    """
    constructs = [frame.construct for frame in frames]
    return any(construct in OVERRIDING and "finally" in constructs[at:]
               for at, construct in enumerate(constructs))


@dataclass
class Code:
    lines: list[str]
    completes: bool = True  # can it complete normally?
    exits: set[tuple[str, Frame]] = field(default_factory=set)  # its `break`s and `continue`s


def braced(head: str, body: Code, tail: str = "") -> list[str]:
    return [f"{head} {{".lstrip(), *("  " + line for line in body.lines), "}" + tail]


def sequence(*parts: Code) -> Code:
    return Code([line for part in parts for line in part.lines], parts[-1].completes,
                set().union(*(part.exits for part in parts)))


class Program:
    """`text` is the class `P<seed>`. `sites` gives each jump's kind and what it leaves."""

    BASE = "Support"

    def __init__(self, seed: int):
        self.random = random.Random(seed)
        self.sites: dict[int, tuple[str, set[str]]] = {}
        self.frames: list[Frame] = []
        self.last_number = 0
        self.callees = 0
        self.budget = 0
        methods = [self.method(number) for number in range(METHODS)]
        members = sequence(*methods, self.entry(seed))
        self.text = "\n".join(braced(f"class P{seed} extends {self.BASE}", members)) + "\n"

    def fresh(self) -> int:
        self.last_number += 1
        return self.last_number

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def one_of(self, *makers: Callable):
        return self.random.choice(makers)()

    @contextmanager
    def inside(self, frame: Frame) -> Iterator[Frame]:
        self.frames.append(frame)
        yield frame
        self.frames.pop()

    def can_nest(self) -> bool:
        return self.budget > 0 and len(self.frames) < DEEPEST_NESTING

    # Methods

    def method(self, number: int) -> Code:
        self.callees = number
        self.budget = STATEMENTS_PER_METHOD
        body = Code(["int y = 1; long wide = x; byte narrow = 100;"])
        while body.completes and self.budget > 0:
            body = sequence(body, self.outermost())
        if body.completes:
            body = sequence(body, Code([SEE, f"return {self.integer()};"]))
        return Code(braced(f"static int m{number}(int x)", body))

    def outermost(self) -> Code:
        """Most of a method's statements are shielded, or little of its code would ever run."""
        code = self.compound()
        if self.budget <= 0 or self.chance(0.2):
            return code
        shield = f" catch (Throwable stray) {{ caught(0, stray); {SEE} }}"
        return Code(braced("if (draw(3) > 0) try", code, shield))

    def entry(self, seed: int) -> Code:
        body = Code([
            f"begin({seed});",
            f"for (int round = 0; round < {ROUNDS * METHODS}; round++) {{",
            "  beginRound();",
            "  try {",
            *(f'    if (round % {METHODS} == {n}) log("=", m{n}(round));' for n in range(METHODS)),
            "  } catch (Throwable escaped) { caught(0, escaped); }",
            "  endRound();",
            "}",
            "end();"])
        return Code(braced("static void run()", body))

    # Expressions

    def place(self, depth: int) -> str:
        return self.one_of(
            lambda: self.random.choice(["x", "y"]),
            lambda: self.random.choice(["x", "y", "shared", "narrow"]),
            lambda: self.random.choice(["cell().value", "cell().small", "((Cell) object()).value"]),
            lambda: f"table()[index({self.integer(depth - 1)})]")

    def assignment(self, depth: int) -> str:
        def plain() -> str:
            place = self.place(depth)
            cast = "(byte) " if place in ("narrow", "cell().small") else ""
            return f"{place} = {cast}{self.integer(depth - 1)}"

        operator = self.random.choice(OPERATORS)
        step = self.random.choice(["++", "--"])
        return self.one_of(
            plain,
            lambda: f"{self.random.choice(['x', 'y'])} = risky({self.integer(depth - 1)})",
            lambda: f"{self.place(depth)} {operator}= {self.integer(depth - 1)}",
            lambda: self.random.choice(["{0}{1}", "{1}{0}"]).format(self.place(depth), step))

    def integer(self, depth: int = 2) -> str:
        """An expression of type int or narrower that binds as tightly as a cast's operand."""
        if depth <= 0:
            return self.random.choice(["x", "y", "(x++)", "(--y)", "shared", "note(x)", "note(y)",
                                       self.random.choice(LITERALS), self.random.choice(LITERALS)])
        if self.can_nest() and self.chance(0.01):
            return self.switch_expression()

        def operand() -> str:
            return self.integer(depth - 1)

        operator = self.random.choice(OPERATORS)
        return self.one_of(
            operand,
            operand,
            lambda: f"note({operand()})",
            lambda: f"risky({operand()})",
            lambda: f"({operand()} {operator} {operand()})",
            lambda: f"({operand()} {operator} {operand()})",
            lambda: f"({self.assignment(depth)})",
            lambda: f"({self.condition(depth - 1)} ? {operand()} : {operand()})",
            lambda: self.rare_integer(operand))

    def rare_integer(self, operand: Callable[[], str]) -> str:
        def call() -> str:
            return f"m{self.random.randrange(self.callees)}" if self.callees else "note"

        return self.one_of(
            lambda: self.place(1),
            lambda: f"(more() ? {call()}({operand()}) : 0)",
            lambda: f"cell().add({operand()})",
            lambda: f"new Cell({operand()}).add({operand()})",
            lambda: f"(boxed({operand()}) + {operand()})",
            # javac 17 crashes on a `try` in a switch expression while a long is on the stack.
            lambda: f"((int) (wide {self.random.choice(OPERATORS)}= risky({self.integer(0)})))",
            lambda: f"((int) (char) {operand()})",
            lambda: f'("" + {operand()} + {operand()}).length()',
            lambda: f"new int[] {{{operand()}, {operand()}}}[{operand()} & 1]",
            lambda: f"new int[({operand()} & 15) - 1].length")

    def condition(self, depth: int = 1) -> str:
        def comparison() -> str:
            relation = self.random.choice(["<", "<=", ">", ">=", "==", "!="])
            return f"({self.integer(depth)} {relation} {self.integer(depth)})"

        if self.chance(0.06):
            return self.random.choice(["true", "false"])
        if depth <= 0:
            return self.one_of(lambda: "toss()", comparison)
        connective = self.random.choice(["&&", "||", "&&", "||", "&", "|", "^"])
        return self.one_of(
            lambda: "toss()",
            comparison,
            lambda: f"!{self.condition(depth - 1)}",
            lambda: f"({self.condition(depth - 1)} {connective} {self.condition(depth - 1)})")

    def switch_expression(self) -> str:
        self.budget -= 1
        selector, labels = self.selector()
        separator = self.random.choice([" ->", ":"])
        arms = []
        with self.inside(Frame("switch expression")) as frame:
            for label in labels if "default" in labels else [*labels, "default"]:
                if separator == " ->" and self.chance(0.3):
                    arms.append(f"{label} -> (int) {self.integer(1)};")
                    continue
                body = self.block(must_complete=True)
                arms += braced(label + separator, sequence(body, self.yield_to(frame)))
        return f"(switch ({selector}) {{ {' '.join(line.strip() for line in arms)} }})"

    # Jumps

    def site(self, jump: str, target: Frame | None, thrown: str | None = None) -> int:
        """Numbers a jump. It is credited with no construct beyond one that could override it."""
        left = set()
        for frame in reversed(self.frames):
            left.add(frame.construct)
            is_caught = any(is_subclass(thrown, handler) for handler in frame.catches)
            if frame is target or is_caught or frame.construct in OVERRIDING:
                break
        number = self.fresh()
        self.sites[number] = (jump, left)
        return number

    def yield_to(self, frame: Frame) -> Code:
        return Code([f"yield jump({self.site('yield', frame)}, {self.integer(1)});"], False)

    def return_statement(self) -> Code:
        return Code([f"return jump({self.site('return', None)}, {self.integer()});"], False)

    def throw_statement(self) -> Code:
        thrown = self.random.choice(THROWN)
        site = self.site("throw", None, thrown)
        return Code([f"throw jump({site}, new {thrown}({self.integer(1)}));"], False)

    def transfer(self, keyword: str, target: Frame, is_labelled: bool) -> Code:
        site = self.site(f"{keyword} L" if is_labelled else keyword, target)
        text = f"{keyword} {target.label}" if is_labelled else keyword
        return Code([f"jump({site}, 0);", text + ";"], False, {(keyword, target)})

    def jump(self) -> Code:
        reachable = []  # innermost first
        value_switch = None
        for frame in reversed(self.frames):
            if frame.construct == "switch expression":
                value_switch = frame
                break
            reachable.append(frame)
        loops = [frame for frame in reachable if frame.construct in LOOPS]
        breakable = [frame for frame in reachable if frame.construct in (*LOOPS, "switch")]
        labelled = [frame for frame in reachable if frame.label]

        makers = [self.throw_statement]
        if not value_switch:
            makers.append(self.return_statement)
        elif not may_spoil_pending_yield(reachable):
            makers += [lambda: self.yield_to(value_switch)] * 4
        if breakable:
            makers += [lambda: self.transfer("break", breakable[0], False)] * 2
        if labelled:
            makers += [lambda: self.transfer("break", self.random.choice(labelled), True)] * 2
        if loops:
            makers += [lambda: self.transfer("continue", loops[0], False),
                       lambda: self.transfer("continue", self.random.choice(loops), True)] * 2
        return self.one_of(*makers)

    # Statements

    def block(self, must_complete: bool = False) -> Code:
        code = self.statement()
        for _ in range(self.random.randrange(3)):
            if code.completes:
                code = sequence(code, self.statement())
        if code.completes and self.chance(0.15):
            code = sequence(code, self.jump())
        return self.guarded(code) if must_complete and not code.completes else code

    def guarded(self, code: Code) -> Code:
        return Code(braced(f"if ({self.condition()})", code), True, code.exits)

    def statement(self) -> Code:
        self.budget -= 1
        if self.can_nest() and self.chance(0.5):
            return self.compound()
        return self.one_of(
            lambda: Code([self.assignment(2) + ";"]),
            lambda: Code([SEE]),
            lambda: self.guarded(self.jump()),
            lambda: self.guarded(self.jump()))

    def compound(self) -> Code:
        self.budget -= 1
        return self.random.choices(
            [self.loop, self.try_statement, self.switch, self.switch_assignment, self.branch,
             self.label, self.monitor],
            weights=[12, 14, 3, 5, 2, 3, 3])[0]()

    def switch_assignment(self) -> Code:
        operator = self.random.choice(["=", "+=", "^="])
        return Code([f"{self.random.choice(['x', self.place(1)])} {operator} (byte) "
                     f"{self.switch_expression()};"])

    def branch(self) -> Code:
        condition, then, otherwise = self.condition(), self.block(), self.block()
        return Code(braced(f"if ({condition})", then) + braced("else", otherwise),
                    then.completes or otherwise.completes, then.exits | otherwise.exits)

    def label(self) -> Code:
        with self.inside(Frame("label", f"L{self.fresh()}")) as frame:
            body = self.block()
        return Code(braced(frame.label + ":", body),
                    body.completes or ("break", frame) in body.exits, body.exits)

    def monitor(self) -> Code:
        with self.inside(Frame("synchronized")):
            body = self.block()
        if any(frame.construct == "switch expression" for frame in self.frames):
            # javac 17 saves the operand stack only if it sees a `try`, and else writes bad code.
            body = sequence(Code(["try { note(0); } finally { note(1); }"]), body)
        return Code(braced("synchronized (cell())", body), body.completes, body.exits)

    def loop(self) -> Code:
        number = self.fresh()
        with self.inside(Frame(self.random.choice(LOOPS), f"L{number}")) as frame:
            body = self.block()
        tail, completes = "", True
        if frame.construct == "do":
            condition = self.one_of(lambda: "false", lambda: f"more() && {self.condition()}")
            head, tail = "do", f" while ({condition});"
            completes = body.completes or any(target is frame for _, target in body.exits)
        elif frame.construct == "for-each":
            head = f"for (int e{number} : {self.random.choice(['elements()', 'new Numbers()'])})"
            body = sequence(Code([f"y += e{number};"]), body)
        elif self.chance(0.25):
            head = "while (true)" if frame.construct == "while" else "for (;;)"
            body = sequence(Code(["if (!more()) break;"]), body)
        elif frame.construct == "while":
            head = f"while (more() && (toss() || {self.condition()}))"
        else:
            head = (f"for (int i{number} = {self.integer(1)} & 1; more() && i{number} < "
                    f"({self.integer(1)} & 1) + 2; i{number}++, {self.assignment(1)})")
        return Code(braced(f"{frame.label}: {head}", body, tail), completes, body.exits)

    def selector(self) -> tuple[str, list[str]]:
        """What a switch selects on, and its labels. "Aa" and "BB" have the same hash code."""
        operand = self.integer(1)
        selector, constants = self.random.choice([
            (f"{operand} & 3", ["0", "1", "2, 3"]),
            (f"{operand} & 3", ["0", "1", "3", "1000"]),
            (f"boxed({operand} & 3)", ["0", "1, 2", "3"]),
            (f"word({operand})", ['"Aa"', '"BB"', '""'])])
        labels = [f"case {constant}" for constant in constants] + ["default"]
        return selector, self.random.sample(labels, self.random.randint(1, 3))

    def switch(self) -> Code:
        selector, labels = self.selector()
        has_arrows = self.chance(0.3)
        with self.inside(Frame("switch", f"L{self.fresh()}")) as frame:
            bodies = [self.block() for _ in labels]
        separator = " ->" if has_arrows else ":"
        arms = sequence(*(Code(braced(label + separator, body), body.completes, body.exits)
                          for label, body in zip(labels, bodies)))
        completes = ("default" not in labels or ("break", frame) in arms.exits or arms.completes
                     or has_arrows and any(body.completes for body in bodies))
        return Code(braced(f"{frame.label}: switch ({selector})", arms), completes, arms.exits)

    def handler_types(self) -> list[list[str]]:
        """The alternatives of each handler, none of them covered by an earlier one."""
        handlers: list[list[str]] = []
        for _ in range(self.random.randint(1, 4)):
            name = self.random.choice([*SUPERCLASS, *THROWN, "RuntimeException"])
            if any(is_subclass(name, earlier) for handler in handlers for earlier in handler):
                continue
            joins_last = handlers and self.chance(0.3)
            if joins_last and not any(is_subclass(earlier, name) for earlier in handlers[-1]):
                handlers[-1].append(name)
            else:
                handlers.append([name])
        return handlers

    def handler(self, types: list[str]) -> Code:
        number = self.fresh()
        with self.inside(Frame("catch")):
            body = sequence(Code([f"caught({number}, e{number});", SEE]), self.block())
        if body.completes and self.chance(0.15):
            body = sequence(body, Code([f"throw e{number};"], False))
        head = f"catch ({' | '.join(types)} e{number})"
        return Code(braced(head, body), body.completes, body.exits)

    def try_block(self, has_resources: bool) -> Code:
        if not has_resources:
            body = self.block()
            return Code(braced("try", body), body.completes, body.exits)
        numbers = [self.fresh() for _ in range(self.random.randint(1, 2))]
        resources = "; ".join(f"Resource r{n} = resource({self.integer(1)})" for n in numbers)
        with self.inside(Frame("resources")):
            body = self.block()
        return Code(braced(f"try ({resources})", body), body.completes, body.exits)

    def try_catch(self, has_resources: bool, has_handlers: bool) -> Code:
        if not has_handlers:
            return self.try_block(has_resources)
        handlers = self.handler_types()
        with self.inside(Frame("try", catches=[name for types in handlers for name in types])):
            parts = [self.try_block(has_resources)]
        parts += [self.handler(types) for types in handlers]
        code = sequence(*parts)
        code.completes = any(part.completes for part in parts)
        return code

    def try_statement(self) -> Code:
        shape = self.random.randint(1, 7)
        has_resources, has_handlers, has_finally = (bool(shape & bit) for bit in (1, 2, 4))
        if not has_finally:
            return self.try_catch(has_resources, has_handlers)
        with self.inside(Frame("try-finally")):
            body = self.try_catch(has_resources, has_handlers)
        with self.inside(Frame("finally")):
            cleanup = sequence(Code([SEE]), self.block())
        exits = cleanup.exits | (body.exits if cleanup.completes else set())
        return Code(body.lines + braced("finally", cleanup),
                    body.completes and cleanup.completes, exits)
