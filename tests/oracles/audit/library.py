"""Writes a library over Unsafe for a seed, and a client that calls it.

Each method follows a sound pattern, in which a check, a margin or the order of two steps slips at random. So
many are safe, and many that are not are near misses. A slip need not make a method unsafe.
"""
import random
from dataclasses import dataclass

WIDTHS = {"Byte": 1, "Short": 2, "Int": 4, "Long": 8}
REFUSE = "throw new IllegalArgumentException();"

HEADER = """import java.lang.reflect.Field;
import java.util.Objects;
import sun.misc.Unsafe;

public final class Library {
    private static final Unsafe U = unsafe();
    private static final long BYTES = Unsafe.ARRAY_BYTE_BASE_OFFSET;

    private static Unsafe unsafe() {
        try {
            Field field = Unsafe.class.getDeclaredField("theUnsafe");
            field.setAccessible(true);
            return (Unsafe) field.get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
"""

# It prints the round and the method before each call, so the last line of a run tells where that stopped.
CLIENT = """public class Client {
    static final int[] LENGTHS = {0, 1, 2, 3, 4, 7, 8, 9, 12, 15, 16, 17, 24, 33, 300};
    static final int[] EXTREMES = {-1, -8, Integer.MIN_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE - 3, 1 << 30};
    static long state;
    static int round;
    static String banned;

    static int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) ((state >>> 33) %% bound);
    }

    static int number(int near) {
        int choice = below(10);
        if (choice == 0) return EXTREMES[below(EXTREMES.length)];
        return choice < 3 ? 0 : choice < 6 ? near - below(9) + below(2) : below(10);
    }

    static byte[] array() {
        if (below(30) == 0) return null;
        byte[] array = new byte[LENGTHS[below(LENGTHS.length)]];
        for (int i = 0; i < array.length && i < 34; i++) array[i] = (byte) (below(12) == 0 ? below(256) : below(9));
        return array;
    }

    static boolean enters(String method) {
        if (banned.contains("," + method + ",")) return false;
        System.out.println(round + " " + method);
        return true;
    }

%(members)s
    public static void main(String[] arguments) {
        banned = arguments[3];
        for (round = Integer.parseInt(arguments[1]); round < Integer.parseInt(arguments[2]); round++) {
            state = round * 0x9E3779B97F4A7C15L;
            byte[] a = array();
            byte[] b = array();
            int p = number(a == null ? 0 : a.length);
            int n = number(a == null ? 0 : a.length - p);
            try {
                switch (arguments[0]) {
%(cases)s
                }
            } catch (RuntimeException | OutOfMemoryError refused) {
                continue;
            }
        }
    }
}
"""

STEPS = """    static void use(Library.%(name)s it, int steps, boolean reenters) {
        for (int step = 0; step < steps; step++) {
            try {
                surety.Handles.failAllocations(below(5) == 0 ? 1 : 0);
                switch (below(%(count)d)) {
%(calls)s
                }
            } catch (RuntimeException | OutOfMemoryError refused) {
                continue;
            }
        }
    }
"""


@dataclass
class Subject:
    """A static method, or a class whose methods share a state."""
    name: str
    methods: list[str]  # as the client prints them


class Library:
    def __init__(self, seed: int, functions: int, classes: int):
        self.chance = random.Random(seed)
        self.slips = 0.0
        self.subjects: list[Subject] = []
        self.members: list[str] = []
        self.client_members: list[str] = []
        self.cases: list[str] = []
        for number in range(functions):
            self.add_function(f"f{number}")
        for number in range(classes):
            self.add_class(f"C{number}")

    def source(self) -> str:
        return HEADER + "\n" + "\n".join(self.members) + "}\n"

    def client(self) -> str:
        return CLIENT % {"members": "\n".join(self.client_members), "cases": "\n".join(self.cases)}

    def one(self, *choices):
        return self.chance.choice(choices)

    def mostly(self, right, *wrong):
        return self.one(*wrong) if self.chance.random() < self.slips else right

    def margin(self, width: int) -> int:
        return self.mostly(width, width - 1, width // 2, width + 1)

    def access(self, kind: str, place: str) -> str:
        return self.one(f"r += U.get{kind}({place});", f"U.put{kind}({place}, ({kind.lower()}) r);")

    def check(self, array: str, start: str, length: str) -> str:
        """That `length` bytes from `start` lie in `array`."""
        signs = self.mostly(f"{start} < 0 || {length} < 0", f"{start} < 0", f"{length} < 0")
        fits = self.mostly(self.one(f"{length} > {array}.length - {start}", f"(long) {start} + {length} > {array}.length"),
                           f"{start} + {length} > {array}.length", f"{length} > {array}.length",
                           f"{array} != null && {length} > {array}.length - {start}")
        return self.one(f"if ({signs} || {fits}) {REFUSE}", f"if ({signs} || {fits}) return -1;",
                        f"Objects.checkFromIndexSize({start}, {length}, {array}.length{self.mostly('', ' + 1')});")

    # Static methods of (byte[] a, byte[] b, int p, int n)

    def walk(self, step, start: str = "p") -> list[str]:
        """Passes over `n` bytes from `start`. `step` gives the code for a kind and an offset."""
        kind = self.one("Short", "Int", "Long")
        width, margin = WIDTHS[kind], self.margin(WIDTHS[kind])
        below = self.mostly("<", "<=")
        here = f"(long) {start} + i"
        tail = f"for (; i {below} n; i++) {{ {step('Byte', here)} }}"
        return self.one(
            ["int i = 0;", f"for (; i <= n - {margin}; i += {width}) {{ {step(kind, here)} }}", tail],
            ["int i = 0;", f"for (int whole = n & ~{self.mostly(width - 1, 0)}; i < whole; i += {width}) {{ {step(kind, here)} }}", tail],
            [f"long at = {start};", f"long end = at + n;", f"while (end - at >= {margin}) {{ {step(kind, 'at')} at += {width}; }}",
             f"while (at {below} end) {{ {step('Byte', 'at')} at++; }}"],
            [f"long at = {start};", f"for (int left = n; left >= {margin}; left -= {width}) {{ {step(kind, 'at')} at += {width}; }}"],
            [f"for (int i = n - {margin}; i >= {self.mostly(0, -1)}; i -= {width}) {{ {step(kind, here)} }}"],
            [f"for (int i = 0; i {below} n / {self.mostly(width, width // 2)}; i++) {{ {step(kind, f'(long) {start} + {width}L * i')} }}"],
            [f"if (n < {margin}) return 0;", "int i = 0;", f"do {{ {step(kind, here)} i += {width}; }} while (i <= n - {self.margin(width)});"])

    def single(self) -> list[str]:
        kind = self.one(*WIDTHS)
        return [self.check("a", "p", str(self.margin(WIDTHS[kind]))), self.access(kind, f"{self.mostly('a', 'b')}, BYTES + p")]

    def atomic(self) -> list[str]:
        kind = self.one("Int", "Long")
        width = self.mostly(WIDTHS[kind], 2, 4)
        return [self.check("a", "p", str(self.margin(WIDTHS[kind]))), f"if ((BYTES + p) % {width} != 0) {REFUSE}",
                self.one(f"r += U.get{kind}Volatile(a, BYTES + p);", f"r += U.getAndAdd{kind}(a, BYTES + p, 1);")]

    def table(self) -> list[str]:
        kind, shift = self.one(("Int", 2), ("Long", 3))
        size = self.one(4, 16, 256)
        index = self.mostly(self.one(f"p & {size - 1}", f"a[0] & {size - 1}", f"(p >>> 1) % {size}"), f"p % {size}", f"p & {size}", "a[0]")
        offset = f"Unsafe.ARRAY_{kind.upper()}_BASE_OFFSET + ((long) ({index}) << {self.mostly(shift, shift + 1)})"
        return [f"{kind.lower()}[] table = new {kind.lower()}[{size}];", self.access(kind, f"table, {offset}")]

    def scan(self) -> list[str]:
        return [self.check("a", "p", "n"), *self.walk(lambda kind, at: self.access(kind, f"a, BYTES + {at}"))]

    def pair(self) -> list[str]:
        def step(kind: str, at: str) -> str:
            read = f"U.get{kind}(a, BYTES + {at})"
            return self.one(f"U.put{kind}(b, BYTES + {at} - p, {read});", f"if (U.get{kind}(b, BYTES + {at} - p) != {read}) return 1;")
        copy = [f"U.copyMemory(a, BYTES + p, b, BYTES + {self.mostly('0', 'p', '1')}, n);"]
        return [self.check("a", "p", "n"), self.check("b", "0", "n"), *self.one(copy, self.walk(step), self.walk(step))]

    def decoder(self) -> list[str]:
        exact = "U.copyMemory(a, BYTES + from, b, BYTES + to, length);"
        wild = (f"if (length <= a.length - from - {self.margin(8)} && length <= b.length - to - {self.margin(8)}) "
                f"for (int i = 0; i < length; i += 8) U.putLong(b, BYTES + to + i, U.getLong(a, BYTES + from + i)); else {exact}")
        more = f"if (length == 7{self.mostly(' && from < a.length', '')}) length += U.getByte(a, BYTES + from++) & 15;"
        return ["int from = 0;", "int to = 0;", "while (from < a.length) {",
                f"    int length = U.getByte(a, BYTES + from++){self.mostly(' & 0xFF', '')};", "    " + self.one("", more),
                f"    if (length > a.length - from{self.mostly('', ' + 1')} || length > b.length{self.mostly(' - to', '')}) {REFUSE}",
                "    " + self.one(exact, wild), "    from += length;", "    to += length;", "}"]

    def scratch(self) -> list[str]:
        fill = self.mostly(self.one("U.setMemory(block, n, (byte) 1);", "for (int j = 0; j < n; j++) U.putByte(block + j, (byte) j);"),
                           "U.setMemory(block, n - 1, (byte) 1);", "for (int j = 0; j < n; j += 2) U.putByte(block + j, (byte) j);")
        free = "U.freeMemory(block);"
        return [f"if (n <= 0 || n > 64) {REFUSE}", f"long block = U.allocateMemory({self.mostly('n', 'n - 1')});", fill,
                self.mostly("", f"if (p == 3) {free}"),
                self.one("", f"{self.mostly('block = ', '')}U.reallocateMemory(block, {self.mostly('n + 8', 'n / 2')});"),
                *self.walk(lambda kind, at: self.access(kind, f"block + {at}"), "0"), self.mostly(free, free + free, "U.freeMemory(block + 1);")]

    def add_function(self, name: str):
        self.slips = self.one(0, 0.1, 0.25)
        shape = self.one(self.single, self.atomic, self.table, self.scan, self.scan, self.pair, self.decoder, self.scratch)
        body = "".join(f"        {line}\n" for line in ["long r = 0;", *shape(), "return r;"] if line.strip())
        self.members.append(f"    public static long {name}(byte[] a, byte[] b, int p, int n) {{\n{body}    }}\n")
        self.cases.append(f'                    case "{name}" -> {{ if (enters("{name}")) Library.{name}(a, b, p, n); }}')
        self.subjects.append(Subject(name, [name]))

    # Classes. Each gives its fields, its constructor of (int n), and its methods of (int p, Runnable action).

    def reader(self) -> tuple[str, str, dict[str, str]]:
        kind = self.one("Short", "Int", "Long")
        width = WIDTHS[kind]
        check = f"if (at > data.length - {self.margin(width)}) {REFUSE}"
        read = f"r += U.get{kind}(data, BYTES + at); at += {width};"
        return "private byte[] data; private int at;", "data = new byte[n & 31];", {
            "next": self.mostly(f"action.run(); {check} {read}", f"{check} action.run(); {read}"),
            "seek": self.mostly(f"if (p < 0 || p > data.length) {REFUSE} at = p;", f"at = p; if (p < 0 || p > data.length) {REFUSE}",
                                f"if (p > data.length) {REFUSE} at = p;"),
            "last": f"if (at {self.mostly('== 0', '< 0')}) {REFUSE} r += U.getByte(data, BYTES + at - 1);",
            "renew": f"data = new byte[p & 15]; {self.mostly('at = 0;', '', 'action.run(); at = 0;')}"}

    def buffer(self) -> tuple[str, str, dict[str, str]]:
        kind = self.one(*WIDTHS)
        is_closed, closes = self.one(("closed", "closed = true;"), ("address == 0", "address = 0;"))
        def is_open() -> str:
            return self.mostly(f"if ({is_closed}) {REFUSE}", "")
        constructor = (f"if (n <= 0 || n > 64) {REFUSE} size = n; address = U.allocateMemory(n); "
                       f"U.setMemory(address, {self.mostly('n', 'n / 2')}, (byte) 0);")
        read = "r += U.getByte(address + i);"
        return "private long address; private final int size; private boolean closed;", constructor, {
            "touch": f"{is_open()} if (p < 0 || p > size - {self.margin(WIDTHS[kind])}) {REFUSE} {self.access(kind, 'address + p')}",
            "each": self.mostly(f"for (int i = 0; i < size; i++) {{ {is_open()} {read} action.run(); }}",
                                f"{is_open()} for (int i = 0; i < size; i++) {{ {read} action.run(); }}"),
            "close": is_open() + self.mostly(f" U.freeMemory(address); {closes} action.run();", f" U.freeMemory(address); action.run(); {closes}")}

    def stack(self) -> tuple[str, str, dict[str, str]]:
        kind = self.one("Byte", "Int", "Long")
        width = WIDTHS[kind]
        moves = self.one(f"address = U.reallocateMemory(address, {self.mostly(width, 1)}L * larger);",
                         f"long fresh = U.allocateMemory({width}L * larger); U.copyMemory(address, fresh, {width}L * {self.mostly('size', 'size / 2')}); "
                         "U.freeMemory(address); address = fresh;")
        grows = self.mostly(f"{moves} capacity = larger;", f"capacity = larger; {moves}")
        return "private long address; private int capacity; private int size;", "", {
            "push": f"if (size == capacity) {{ if (capacity > 1000) {REFUSE} int larger = 2 * capacity + 1; {grows} }} "
                    f"U.put{kind}(address + {width}L * size, ({kind.lower()}) p); size++;",
            "get": f"if (p < 0 || p {self.mostly('>= size', '> size', '>= capacity')}) {REFUSE} r += U.get{kind}(address + {width}L * p);",
            "clear": f"U.freeMemory(address); {self.mostly('address = 0;', '')} {self.mostly('capacity = 0;', '')} size = 0;"}

    def add_class(self, name: str):
        self.slips = self.one(0, 0.1, 0.25)
        fields, constructor, methods = self.one(self.reader, self.buffer, self.stack)()
        members = [fields, f"public {name}(int n) {{ {constructor} }}"]
        members += [f"public long {method}(int p, Runnable action) {{ long r = 0; {body} return r; }}" for method, body in methods.items()]
        self.members.append(f"    public static final class {name} {{\n" + "".join(f"        {member}\n" for member in members) + "    }\n")
        calls = [f'                    case {index} -> {{ if (enters("{name}.{method}")) it.{method}(number(4), () -> '
                 f'{{ if (reenters && below(3) == 0) {{ use(it, 1, false); enters("{name}.{method}"); }} }}); }}'
                 for index, method in enumerate(methods)]
        self.client_members.append(STEPS % {"name": name, "count": len(methods), "calls": "\n".join(calls)})
        self.cases.append(f'                    case "{name}" -> {{ if (enters("{name}.{name}")) use(new Library.{name}(below(20)), 8, true); }}')
        self.subjects.append(Subject(name, [f"{name}.{method}" for method in (name, *methods)]))
