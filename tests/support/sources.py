"""Small Java files that several suites write."""

SUMS = """\
package maths;
class Sums {
    // One more.
    //@ requires n < 100;
    //@ ensures \\result == n + 1;
    static int next(int n) { return n + 1; }

    /*@ requires n >= 0;
      @ ensures \\result == n + 1;
      @*/
    static int wraps(int n) {
        return n + 1;
    }

    static int half(int n) { return n / 2; }
    static int share(int n, int parts) { return n / parts; }
}
"""

# The solver works on `hard` until it meets a limit.
HARD = """\
class Hard {
    //@ ensures \\result == 1;
    static int before() { return 1; }
    //@ requires a > 0 && b > 0 && c > 0;
    //@ ensures \\result;
    static boolean hard(long a, long b, long c) {
%s        return true;
    }
}
""" % "".join(f"        //@ assert a*a*a + {n}*{n}*{n}*b*b*b != c*c*c;\n" for n in range(1, 200))

CART_FILE = "src/main/java/shop/Cart.java"
CHECK = "if (price < 0) throw new IllegalArgumentException();"
WRITE = "total += price;"
CLEAR = "public void clear() { total = 0; }"
CART = f"""\
package shop;

public final class Cart {{
    private int total;

    public void add(int price) {{
        {CHECK}
        {WRITE}
    }}

    {CLEAR}
}}
"""
WRITES_FIRST = CART.replace(CHECK, "@").replace(WRITE, CHECK).replace("@", WRITE)

TILL_FILE = "src/main/java/shop/Till.java"
TILL = """\
package shop;

public final class Till {
    private boolean busy;

    public void ring(Runnable printer) {
        busy = true;
        printer.run();
        busy = false;
    }
}
"""
