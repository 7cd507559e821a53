// Calls that are too deep to follow, or recursive, are judged by their summaries.
class Summaries {
    int count;
    Summaries left, right;

    // The leaf is further down than two runs of a body reach.
    static int quiet0(int x) { return x ^ 1; } //~ guarantee nothrow
    static int quiet1(int x) { return quiet0(x); } //~ guarantee nothrow
    static int quiet2(int x) { return quiet1(x); } //~ guarantee nothrow
    static int quiet3(int x) { return quiet2(x); } //~ guarantee nothrow
    static int quiet4(int x) { return quiet3(x); } //~ guarantee nothrow
    static int quiet5(int x) { return quiet4(x); } //~ guarantee nothrow
    static int quiet6(int x) { return quiet5(x); } //~ guarantee nothrow
    static int quiet7(int x) { return quiet6(x); } //~ guarantee nothrow
    static int quiet8(int x) { return quiet7(x); } //~ guarantee nothrow
    static int quiet9(int x) { return quiet8(x); } //~ guarantee nothrow

    int loud0(int x) { count++; return 1 / x; } //~ guarantee basic
    int loud1(int x) { return loud0(x); } //~ guarantee basic
    int loud2(int x) { return loud1(x); } //~ guarantee basic
    int loud3(int x) { return loud2(x); } //~ guarantee basic
    int loud4(int x) { return loud3(x); } //~ guarantee basic
    int loud5(int x) { return loud4(x); } //~ guarantee basic
    int loud6(int x) { return loud5(x); } //~ guarantee basic
    int loud7(int x) { return loud6(x); } //~ guarantee basic
    int loud8(int x) { return loud7(x); } //~ guarantee basic
    int loud9(int x) { return loud8(x); } //~ guarantee basic

    static int size(Summaries tree) { //~ guarantee nothrow
        return tree == null ? 0 : 1 + size(tree.left) + size(tree.right);
    }

    static int sizeUnguarded(Summaries tree) { //~ guarantee strong
        return 1 + sizeUnguarded(tree.left);
    }

    // It throws on the way down, and writes on the way up.
    static void markAfter(Summaries tree, int depth) { //~ guarantee strong
        if (tree == null) throw new IllegalStateException();
        if (depth > 0) markAfter(tree.left, depth - 1);
        tree.count++;
    }

    // The second call can throw after the first has written. That shows in the second round only.
    static void markBoth(Summaries tree, int depth) { //~ guarantee basic
        if (tree == null) throw new IllegalStateException();
        if (depth > 0) {
            markBoth(tree.left, depth - 1);
            markBoth(tree.right, depth - 1);
        }
        tree.count++;
    }

    static void callsAfter(Summaries tree) { markAfter(tree, 9); } //~ guarantee strong
    static void callsBoth(Summaries tree) { markBoth(tree, 9); } //~ guarantee basic

    static boolean even(int n) { return n == 0 || odd(n - 1); } //~ guarantee nothrow
    static boolean odd(int n) { return n != 0 && even(n - 1); } //~ guarantee nothrow

    // Only the last of the ring throws, and only after it has come round once.
    static int ring0(int n) { return n <= 0 ? 0 : ring1(n - 1); } //~ guarantee strong
    static int ring1(int n) { return ring2(n); } //~ guarantee strong
    static int ring2(int n) { return ring3(n); } //~ guarantee strong
    static int ring3(int n) { return ring4(n); } //~ guarantee strong
    static int ring4(int n) { return ring5(n); } //~ guarantee strong
    static int ring5(int n) { return ring6(n); } //~ guarantee strong
    static int ring6(int n) { return 1 / ring0(n); } //~ guarantee strong

    static Object made(int n) { return n <= 0 ? new Object() : made(n - 1); } //~ guarantee nothrow
    static Object missing(int n) { return n <= 0 ? null : missing(n - 1); } //~ guarantee nothrow
    static void usesMade(int n) { made(n).getClass(); } //~ guarantee nothrow
    static void usesMissing(int n) { if (n > 9) missing(n).getClass(); } //~ guarantee strong
}
