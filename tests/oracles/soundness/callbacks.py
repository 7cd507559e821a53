"""Short methods that fire a callback, or use a class with an initialiser.

Each has a class to itself, with up to twenty implementations of the callback's type. Most are harmless. One may write,
leak, throw or re-enter the object. The object keeps one of them, in any of the ways that Java code does, before its
method `m` is called. Little else happens in `m`, so that only the callback stands between it and a proof.
"""
from dataclasses import dataclass, replace
from random import Random

from .claims import INVARIANTS
from .program import Method
from .states import CHOICES, MAX_OVERRIDES


@dataclass(frozen=True)
class Kind:
    """A type of callback. In the statements and expressions, `h` is one."""
    type: str
    heading: str  # of the method that is overridden
    result: str | None
    parameters: str | None  # of a lambda; None if it cannot be one
    uses: list[str]  # statements that fire it
    wrappers: list[str]  # expressions of the same type that fire it in their turn
    holders: tuple["Holder", ...] = ()  # those that suit only this kind
    declaration: str = ""
    is_class: bool = False


@dataclass(frozen=True)
class Holder:
    """A way to keep a callback. `TYPE` stands for its type, and `USE` for a statement that fires `h`."""
    field: str
    store: str
    fire: str


def in_field(declared: str, made: str, fetched: str) -> Holder:
    return Holder(f"{declared} kept;", f"kept = {made};", f"TYPE h = {fetched}; USE")


def in_collection(declared: str, made: str, store: str, fire: str) -> Holder:
    return Holder(f"private final {declared} kept = {made};", store, fire)


IN_METHOD = Holder("", "", "Cell held = b; TYPE h = MADE; USE")
HOLDERS = [
    IN_METHOD,
    in_field("private TYPE", "h", "kept"),
    in_field("TYPE", "h", "kept"),
    in_field("private static TYPE", "h", "kept"),
    in_field("private Object[]", "new Object[] {h}", "(TYPE) kept[0]"),
    in_field("private Box<TYPE>", "new Box<>(h)", "kept.content()"),
    in_field("private Optional<TYPE>", "Optional.of(h)", "kept.get()"),
    in_field("private List<TYPE>", "List.of(h)", "kept.get(0)"),
    in_collection("AtomicReference<TYPE>", "new AtomicReference<>()", "kept.set(h);", "TYPE h = kept.get(); USE"),
    in_collection("List<TYPE>", "new ArrayList<>()", "kept.add(h);", "for (TYPE h : kept) { USE }"),
    in_collection("List<TYPE>", "new ArrayList<>()", "kept.addAll(List.of(h));", "kept.forEach(h -> { USE });"),
    in_collection("List<TYPE>", "new LinkedList<>()", "List<TYPE> alias = kept; alias.add(h);", "TYPE h = kept.get(0); USE"),
    in_collection("Deque<TYPE>", "new ArrayDeque<>()", "kept.push(h);", "TYPE h = kept.peek(); if (h != null) { USE }"),
    in_collection("Map<Integer, TYPE>", "new HashMap<>()", "kept.put(1, h);", "for (TYPE h : kept.values()) { USE }"),
    in_collection("Map<String, TYPE>", "new HashMap<>()", 'kept.computeIfAbsent("h", key -> h);',
                  'TYPE h = kept.get("h"); USE'),
    Holder("", "Cell a = held, b = held; Unseen.keep(() -> { USE });", "Unseen.fire();"),
    Holder("private TYPE kept;", "kept = h;", "TYPE h = kept; Unseen.run(() -> { USE });"),
]


def sorted_by(made: str, fire: str) -> Holder:
    collection = made.removeprefix("new ").partition("<")[0]
    return Holder(f"private {collection}<Cell> kept;", f"kept = {made}; kept.add(held);", fire)


def as_element(collection: str, fire: str) -> Holder:
    return in_collection(f"{collection}<Object>", f"new {collection}<>()", "kept.add(h);", fire)


def own(declaration: str) -> Kind:
    is_class = "class" in declaration
    members = ("public abstract int on(Cell c); public" if is_class else "int on(Cell c); default")
    return Kind("Hook", "int on(Cell c)", "0", None if is_class else "c", ["h.on(a);", "h.on(b);", "h.relay(a);"],
                ["new Hook() { public int on(Cell d) { return h.on(d); } }"],
                declaration=f"{declaration} Hook {{ {members} int relay(Cell c) {{ return on(c); }} }}", is_class=is_class)


def of_object(heading: str, result: str, uses: list[str], *holders: Holder) -> Kind:
    return Kind("Object", heading, result, None, uses, ["List.of(h)", "Optional.of(h)"], holders, is_class=True)


OWN_KINDS = [own(declaration) for declaration in ("interface", "private interface", "public interface", "public interface",
                                                  "abstract static class", "public abstract static class")]
LIBRARY_KINDS = [
    Kind("Runnable", "void run()", None, "()", ["h.run();", "Unseen.run(h);"], ["h::run"],
         (Holder("", "Unseen.keep(h);", "Unseen.fire();"),)),
    Kind("Consumer<Cell>", "void accept(Cell c)", None, "c",
         ["h.accept(a);", "List.of(a, b).forEach(h);", "Optional.of(a).ifPresent(h);"], ["h.andThen(d -> { })"]),
    Kind("Supplier<Cell>", "Cell get()", "held", "()",
         ["h.get();", "Optional.<Cell>empty().orElseGet(h);", "Objects.requireNonNullElseGet(null, h);"], ["h::get"]),
    Kind("Function<Cell, Cell>", "Cell apply(Cell c)", "c", "c",
         ["h.apply(a);", "Optional.of(a).map(h);", "new HashMap<Cell, Cell>().computeIfAbsent(a, h);",
          "Comparator.comparing(h, (d, e) -> 0).compare(a, b);"],
         ["h.andThen(d -> d)", "Function.<Cell>identity().compose(h)"]),
    Kind("Predicate<Cell>", "boolean test(Cell c)", "false", "c",
         ["h.test(a);", "Optional.of(a).filter(h);", "new ArrayList<>(List.of(a)).removeIf(h);"],
         ["h.negate()", "h.or(d -> true)"]),
    Kind("ToIntFunction<Cell>", "int applyAsInt(Cell c)", "0", "c",
         ["h.applyAsInt(a);", "Comparator.comparingInt(h).compare(a, b);"], ["h::applyAsInt"],
         (sorted_by("new TreeSet<>(Comparator.comparingInt(h))", "kept.contains(a);"),)),
    Kind("Comparator<Cell>", "int compare(Cell c, Cell other)", "0", "(c, other)",
         ["h.compare(a, b);", "new TreeSet<>(h).addAll(List.of(a, b));", "Arrays.sort(new Cell[] {a, b}, h);",
          "new ArrayList<>(List.of(a, b)).sort(h);"],
         ["h.reversed()", "h.thenComparing((d, e) -> 0)"],
         (sorted_by("new TreeSet<>(h)", "kept.contains(a);"),
          sorted_by("new PriorityQueue<>(h)", "kept.add(a);"),
          Holder("private TreeMap<Cell, Cell> kept;", "kept = new TreeMap<>(h); kept.put(held, held);", "kept.get(a);"))),
    of_object("int hashCode()", "1", ["h.hashCode();", "Objects.hash(h);", "new HashSet<Object>().add(h);"],
              as_element("ArrayList", "kept.hashCode();")),
    of_object("String toString()", '""', ["h.toString();", 'String text = "" + h;', "new StringBuilder().append(h);"],
              as_element("ArrayList", "kept.toString();")),
    replace(of_object("boolean equals(Object other)", "false",
                      ["h.equals(a);", "Objects.equals(h, a);", "List.of(a).contains(h);"],
                      as_element("ArrayList", "kept.equals(List.of(a)); List.of(a).equals(kept);")), wrappers=[]),
]

EFFECTS = {
    "writes": ["held.x++;", "held.y = 7;", "Ops.total++;", "Ops.bump(held);"],
    "leaks": ["new Port();", "Ops.LOCK.lock();", "Port port = new Port(); port.send(held.y); port.close();"],
    "throws": ["Ops.check(held.y);", "if (held.x > 0) throw new Broken();"],
    "re-enters": ["lower();", "raise();", "audit();"],
}
# What a callback re-enters. The first two keep each of INVARIANTS.
ENTRIES = ["void lower() { if (low > 0) low = 0; }", "void raise() { if (high < 9) high++; }",
           "void audit() { if (low != 0) throw new Unsettled(); }"]
FORMS = ["lambda", "lambda", "reference", "anonymous", "named"]

INITIALISERS = ["static { Ops.total++; } static int value;", "static int value = Ops.total++;",
                "static int value = 1 / zero(); static int zero() { return 0; }",
                "static { if (true) throw new Refused(); } static int value;", "static int value = 3;"]
CLASS_USES = ["int read = Late.value;", "Late.touch();", "new Late();", "new Later();"]

FIRE = "FIRE"
REFUSE = "if (n > 0) throw new Refused();"


@dataclass(frozen=True)
class Padding:
    """Code that makes a program larger than the prover's budgets, and changes no run."""
    overrides: int = 0  # harmless implementations more
    depth: int = 0  # calls between `m` and the statement that fires
    is_recursive: bool = False  # those calls form one circle


@dataclass(frozen=True)
class Plan:
    """The choices behind one class."""
    kind: Kind
    holder: Holder
    use: str
    wrapper: str
    forms: list[str]  # one for each implementation
    culprit: int  # the implementation that has the effect
    effect: str
    is_public: bool
    lines: list[str]  # of `m`, with FIRE
    invariant: str | None
    initialiser: str = ""  # if there is one, FIRE uses its class and there is no callback

    def is_harmless(self, choice: int) -> bool:
        """Of the implementation that a scenario chooses."""
        return choice < len(self.forms) and choice != self.culprit


def statements(kind: Kind, effect: str) -> str:
    return f"{{ {effect} {f'return {kind.result}; ' if kind.result else ''}}}"


def anonymous(kind: Kind, effect: str) -> str:
    return f"new {kind.type}() {{ public {kind.heading} {statements(kind, effect)} }}"


def implementation(kind: Kind, form: str, name: str, effect: str) -> tuple[str, str]:
    """An expression that makes it from `held`, and the class that this needs, if any."""
    if form == "lambda" and kind.parameters:
        return f"{kind.parameters} -> {statements(kind, effect)}", ""
    if form in ("lambda", "anonymous"):
        return anonymous(kind, effect), ""
    is_reference = form == "reference" and kind.parameters
    supertype = "" if is_reference else f"{'extends' if kind.is_class else 'implements'} {kind.type} "
    declared = (f"final class {name} {supertype}{{ private final Cell held; {name}(Cell held) {{ this.held = held; }} "
                f"public {kind.heading} {statements(kind, effect)} }}")
    method = kind.heading.partition("(")[0].split()[-1]
    return f"new {name}(held){f'::{method}' if is_reference else ''}", declared


def factory(plan: Plan, padding: Padding) -> list[str]:
    """The method `make`, and its classes. Each choice beyond the implementations gives the culprit."""
    labels = [f"case {number}" for number in range(len(plan.forms))]
    labels[plan.culprit] = "default"
    labels += [f"case {CHOICES + number}" for number in range(padding.overrides)]
    forms = plan.forms + [FORMS[number % len(FORMS)] for number in range(padding.overrides)]
    made = [implementation(plan.kind, form, f"Made{number}", plan.effect if number == plan.culprit else "")
            for number, form in enumerate(forms)]
    return [*(declared for _, declared in made if declared),
            f"private {plan.kind.type} make(Cell held, int choice) {{", "switch (choice) {",
            *(f"{label}: return {expression};" for label, (expression, _) in zip(labels, made, strict=True)), "}", "}"]


def filled(plan: Plan, template: str) -> str:
    made, _ = implementation(plan.kind, "lambda", "", plan.effect)
    return template.replace("USE", plan.use).replace("MADE", made).replace("TYPE", plan.kind.type)


def callback_members(plan: Plan, name: str, padding: Padding) -> list[str]:
    kind = plan.kind
    is_open = plan.is_public and (not kind.declaration or kind.declaration.startswith("public"))
    # Code that Surety does not see may pass an implementation of its own, which may throw.
    unseen = f"if (choice == {CHOICES - 1}) h = {anonymous(kind, 'Ops.check(held.y);')}; // run only"
    return [kind.declaration, filled(plan, plan.holder.field), *factory(plan, padding),
            f"private static {kind.type} wrap({kind.type} h) {{ return {plan.wrapper}; }}",
            f"{'public' if is_open else 'private'} void keep({kind.type} h, Cell held) {{ {filled(plan, plan.holder.store)} }}",
            f"static {name} open(Cell held, int choice) {{", f"{name} made = new {name}();",
            f"{kind.type} h = wrap(made.make(held, choice));", unseen if is_open else "",
            "made.keep(h, held);", "return made;", "}"]


def initialiser_members(plan: Plan, name: str) -> list[str]:
    """The initialiser runs once, so only the first run that uses the class shows what it writes."""
    return [f"static class Late {{ {plan.initialiser} static void touch() {{ }} }}", "static class Later extends Late { }",
            f"static {name} open(Cell held, int choice) {{ return new {name}(); }}"]


def relays(fire: str, padding: Padding) -> list[str]:
    """Methods that call each other in turn, of which the last fires once."""
    last = f"if (laps > 0) relay0(a, b, laps - 1); else {fire}" if padding.is_recursive else fire
    bodies = [*(f"relay{number}(a, b, laps);" for number in range(1, padding.depth)), last]
    return [f"private void relay{number}(Cell a, Cell b, int laps) {{ {body} }}" for number, body in enumerate(bodies)]


def written(plan: Plan, method: Method, padding: Padding = Padding()) -> Method:
    """`method` with the code of `plan`."""
    if plan.initialiser:
        members, fire = initialiser_members(plan, method.name), f"{{ {plan.use} }}"
    else:
        members, fire = callback_members(plan, method.name, padding), f"{{ {filled(plan, plan.holder.fire)} }}"
    if padding.depth:
        members, fire = members + relays(fire, padding), "relay0(a, b, 1);"
    lines = ["int r = 0;", *(line.replace(FIRE, fire) for line in plan.lines), "return r;"]
    return replace(method, lines=lines, members=list(filter(None, ENTRIES + members)), invariant=plan.invariant,
                   is_public=plan.is_public)


def random_lines(random: Random, has_invariant: bool) -> list[str]:
    unsettled = [["low++;", "try {", FIRE, "} finally {", "low--;", "}"], ["low++;", FIRE, "low--;"]]
    plain = [[FIRE], [FIRE, REFUSE], [FIRE, REFUSE], ["a.x = n;", FIRE, "r = a.x;"],
             ["try {", FIRE, "} catch (Throwable caught) {", "return 0;", "}", REFUSE],
             ["for (int i = 0; i < k && i < 2; i++) {", FIRE, "}", REFUSE],
             ["int saved = a.x;", "try {", "a.x = n;", FIRE, "} catch (Throwable caught) {", "a.x = saved;",
              "throw caught;", "}"],
             ["Ops.LOCK.lock();", "try {", FIRE, "} finally {", "Ops.LOCK.unlock();", "}"]]
    return random.choice(unsettled if has_invariant and random.random() < 0.6 else plain)


def random_plan(random: Random, kind: Kind) -> Plan:
    count = random.choice([1, 2, random.randint(3, 5), random.randint(6, MAX_OVERRIDES), random.randint(13, MAX_OVERRIDES)])
    theme = random.choice([*EFFECTS, "writes", "leaks", None])
    has_invariant = theme == "re-enters" and random.random() < 0.7
    plan = Plan(kind=kind, holder=random.choice(kind.holders if kind.holders and random.random() < 0.4 else HOLDERS),
                use=random.choice(kind.uses), wrapper=random.choice(kind.wrappers + ["h"] * 3),
                forms=random.choices(FORMS, k=count), culprit=random.choice([count - 1, random.randrange(count)]),
                effect=random.choice(EFFECTS.get(theme, [""])), is_public=random.random() < 0.5,
                lines=random_lines(random, has_invariant),
                invariant=random.choice(list(INVARIANTS)) if has_invariant else None)
    if random.random() < 0.08:
        return replace(plan, initialiser=random.choice(INITIALISERS), use=random.choice(CLASS_USES))
    return plan


def random_plans(random: Random, count: int) -> list[Plan]:
    """For one program. No library type is used twice, or one culprit would stand in the way of both proofs."""
    own_count = sum(random.random() < 0.3 for _ in range(count))
    kinds = random.choices(OWN_KINDS, k=own_count) + random.sample(LIBRARY_KINDS, count - own_count)
    return [random_plan(random, kind) for kind in kinds]
