// Correctness is partial, but a recursion that cannot end does throw.
class EndlessRecursion {
    private int calls;

    //@ guarantees nothrow;
    int size() { return size(); } //~ failed exception

    //@ guarantees nothrow;
    static boolean even(int n) { return !odd(n - 1); } //~ failed exception

    //@ guarantees nothrow;
    static boolean odd(int n) { return !even(n - 1); } //~ failed exception

    //@ guarantees nothrow;
    void counted() { //~ failed exception
        try {
            counted();
        } finally {
            calls++;
        }
    }

    //@ guarantees nothrow;
    static int down(int n) { //~ proved
        while (true) {
            if (n <= 0) break;
            return down(n - 1);
        }
        return 0;
    }

    //@ guarantees nothrow;
    void serve() { //~ proved
        while (true) calls++;
    }
}
