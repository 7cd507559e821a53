"""A small project whose results rest on each other in every way that the cache knows, and edits
to it. Each edit changes some result that lies outside the edited method."""
from dataclasses import dataclass

# More than a set of fields lists singly.
MANY_FIELDS = [f"day{number}" for number in range(40)]
POSTINGS = [f"static class On{name} implements Posting {{ public void post() {{ {name} = 1; }} }}"
            for name in MANY_FIELDS]

FILES = {
    "src/shop/Prices.java": """\
package shop;

class Prices {
    static final int FEE = 1;

    static int one() { return 1; }

    //@ ensures \\result == 2;
    static int two() { return one() + one(); }

    //@ requires n < 100;
    //@ ensures \\result > n;
    static int raise(int n) { return n + 2; }

    //@ ensures \\result == 9;
    static int nine() { return 9; }

    //@ ensures \\result > 8;
    static int trusting() { return nine(); }

    static /*@ pure @*/ int floor() { return 0; }
    //@ predicate cheap(int n) = n >= floor() inv n >= 0;
}
""",
    "src/shop/Till.java": """\
package shop;

class Till {
    //@ ensures \\result > 5;
    static int raised() { return Prices.raise(5); }

    //@ ensures \\result == 1;
    static int fee() { return Prices.FEE; }

    //@ requires rate != null;
    //@ ensures \\result >= 0;
    static int rated(Rate rate) { return rate.percent(); }

    //@ requires tax != null;
    //@ ensures \\result > 0;
    static int taxed(Tax tax) { return tax.due(); }

    //@ ensures \\result == 7;
    static int specified() { return bank.Bank.code(); }

    //@ signals_only RuntimeException, Error;
    static void compiled() throws Exception { bank.Bank.open(); }

    //@ ensures \\result == 3;
    static int borrowed() { return far.Far.three(); }

    //@ guarantees nothrow;
    static int shown(int n) { return Steps.share(n); }

    //@ guarantees noleak;
    static void pooled() { Pool.borrow(); }
}

class Rate {
    int percent() { return 5; }
}

class Reduced extends Rate {
    int other() { return 1; }
}

interface Tax {
    //@ ensures \\result > 0;
    int due();
}

class Pool {
    static Object borrow() { return new Object(); }
    static void giveBack(Object thing) { }
}
""",
    "src/shop/Steps.java": """\
package shop;

class Steps {
    int count;
    int other;

    static int share(int n) {
        return 100 / n;
    }

    static void first(int n) { second(n); }
    static void second(int n) { third(n); }
    static void third(int n) { fourth(n); }
    static void fourth(int n) { fifth(n); }
    static void fifth(int n) { sixth(n); }
    static void sixth(int n) { if (n < 0) throw new IllegalStateException(); }

    void down(int n) { if (n > 0) { bump(); down(n - 1); } }
    void bump() { other = 1; }

    //@ ensures count == \\old(count);
    void spare(int n) { down(n); }

    //@ ensures true;
    void vague() { quiet(); }
    void quiet() { }

    //@ ensures count == \\old(count);
    void afterVague() { vague(); }
}
""",
    "src/shop/Shelf.java": """\
package shop;

public final class Shelf {
    private final int[] slots = new int[4];
    int used;
    private boolean busy;

    public void add(int item) {
        if (used < slots.length) slots[used++] = item;
    }

    public int top() { return used == 0 ? 0 : slots[used - 1]; }

    public void ring(Runnable bell) {
        busy = true;
        bell.run();
        busy = false;
    }
}
""",
    "src/shop/Safe.java": """\
package shop;

public final class Safe {
    private final int[] code = new int[1];

    //@ requires visitor != null;
    //@ ensures code[0] == \\old(code[0]);
    //@ signals_only Throwable;
    public void show(Guest visitor) { visitor.look(); }

    public int[] peek() { return null; }
}

interface Guest { void look(); }
""",
    "src/shop/Aside.java": """\
package shop;

class Aside {
    static int idle(Shelf shelf) { return 4; }
}
""",
    "src/shop/Ledger.java": """\
package shop;

class Ledger {
    static int total, %s;
    private int kept = 1;

    private interface Posting { void post(); }
    %s

    //@ ensures total == \\old(total);
    static void audit(Posting posting) { try { posting.post(); } catch (Throwable any) { } }

    //@ ensures \\result == 1;
    static int opening() { return new Ledger().kept; }

    //@ ensures !\\result;
    static boolean isTaxed() { return (Object) new Coupon() instanceof Tax; }

    private Runnable hook = () -> { };

    //@ requires hook != null;
    //@ ensures total == \\old(total);
    void close() { hook.run(); }

    void reset() { }
}

class Coupon { public int due() { return 1; } }
""" % (", ".join(MANY_FIELDS), " ".join(POSTINGS)),
    "lib/far/Far.java": "package far;\npublic class Far { public static int three() { return 3; } }\n",
    "specs/bank/Bank.spec": """\
package bank;
public class Bank {
    //@ ensures \\result == 7;
    public static int code();
}
""",
    "bank/Bank.java": """\
package bank;
public class Bank {
    public static int code() { return 7; }
    public static void open() { }
}
""",
    "surety.conf": "paths = src\nclasspath = bank.jar\nsourcepath = lib\nspecs = specs\n# more\n",
}


@dataclass(frozen=True)
class Edit:
    name: str
    file: str
    old: str
    new: str
    commands: tuple[str, ...] = ("verify", "infer", "check")  # whose reports it must change


INFERRING = ("infer", "check")

EDITS = [
    Edit("a callee's body", "src/shop/Prices.java", "return 1;", "return 3;"),
    Edit("a callee's contract", "src/shop/Prices.java", "\\result > n", "\\result >= n"),
    Edit("a constant", "src/shop/Prices.java", "FEE = 1", "FEE = 2"),
    Edit("a body in a predicate", "src/shop/Prices.java", "return 0;", "return -1;"),
    Edit("a suppression", "src/shop/Prices.java", "return 9; }", "return 9; } // surety-suppress limit: x"),
    Edit("an interface's contract", "src/shop/Till.java", "\\result > 0;\n    int due",
         "\\result > -1;\n    int due"),
    Edit("an override", "src/shop/Till.java", "int other() { return 1; }",
         "int percent() { return -1; }"),
    Edit("a subclass", "src/shop/Aside.java", "class Aside {",
         "class Wild extends Rate { int percent() { throw new Error(); } }\nclass Aside {"),
    Edit("a line that a caller shows", "src/shop/Steps.java", "100 / n;", "100 / n; // by parts"),
    Edit("a column that a caller shows", "src/shop/Steps.java", "        return 100", "\treturn 100"),
    Edit("a summary", "src/shop/Steps.java", "n < 0", "n < n", INFERRING),
    Edit("the effects of a recursion", "src/shop/Steps.java", "other = 1;", "count = 1;"),
    Edit("the effects behind a contract", "src/shop/Steps.java", "quiet() { }",
         "quiet() { count++; }"),
    Edit("a writer in another class", "src/shop/Aside.java", "return 4;",
         "shelf.used = 9; return 4;", INFERRING),
    Edit("a writer's body", "src/shop/Shelf.java", "used < slots.length) slots[used++] = item",
         "item > 0) used++", INFERRING),
    Edit("a sole holder", "src/shop/Safe.java", "return null;", "return code;"),
    Edit("a large group of fields", "src/shop/Ledger.java", "day0 = 1;", "total = 1;"),
    Edit("a field's initialiser", "src/shop/Ledger.java", "kept = 1", "kept = 2"),
    Edit("a supertype", "src/shop/Ledger.java", "class Coupon", "class Coupon implements Tax"),
    Edit("a lambda", "src/shop/Ledger.java", "reset() { }", "reset() { hook = () -> total++; }"),
    Edit("the source path", "lib/far/Far.java", "return 3;", "return 4;"),
    Edit("a spec file", "specs/bank/Bank.spec", "== 7", "== 8"),
    Edit("a jar", "bank/Bank.java", "open() {", "open() throws Exception { throw new Exception();"),
    Edit("an option", "surety.conf", "paths = src\n", "paths = src\noom = true\n", INFERRING),
    Edit("a resource", "surety.conf", "# more\n",
         "# more\n[resource]\nacquire = Pool.borrow\nrelease = Pool.giveBack\n"),
    Edit("a required level", "surety.conf", "# more\n", "# more\n[require]\nnothrow = Steps.share\n"),
]
