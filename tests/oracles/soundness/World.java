// What generated methods work on. A line marked `run only` or `verify only` is left out of the
// other command's copy.

class Refused extends RuntimeException {}

class Denied extends Refused {}

class Failed extends Exception {}

class Broken extends Error {}

class Unsettled extends RuntimeException {}

class Cell {
    int x, y;
    Cell next;
    Port port;
    boolean isSeen; // run only
}

final class Port implements AutoCloseable {
    static int open; // run only
    boolean isClosed, isCounted; // run only
    Port() { open++; } // run only

    void send(int word) { if (word < 0) throw new Refused(); }

    public void close() {
        if (!isClosed) open--; // run only
        isClosed = true; // run only
    }
}

// A wrapper that may throw before it takes the port over, and after it has closed it.
final class Pipe implements AutoCloseable {
    private final Port port;
    private final int word;

    Pipe(Port port, int word) {
        Ops.check(word);
        this.port = port;
        this.word = word;
    }

    public void close() throws Failed {
        port.close();
        if (word == 1) throw new Failed();
    }
}

class Shape {
    int area(Cell c) { return 1; }

    //@ requires c != null; assignable c.y; ensures \result >= 0; signals_only Refused;
    //@ guarantees strong;
    int stamp(Cell c) { return 0; }
}

class Square extends Shape {
    int area(Cell c) { return c.x++; }

    int stamp(Cell c) { c.y = 7; return 4; }
}

class Point extends Shape {
    int area(Cell c) { throw new Refused(); }

    int stamp(Cell c) { if (c.y < 0) throw new Refused(); return c.y; }
}

interface Step {
    int from(int n);
}

final class Box<T> {
    private final T content;

    Box(T content) { this.content = content; }

    T content() { return content; }
}

// Unknown code, which runs what it is given at once or later.
class Unseen {
    static native void run(Runnable callback); // verify only
    static native void keep(Runnable callback); // verify only
    static native void fire(); // verify only
    static Runnable kept; // run only
    static void run(Runnable callback) { callback.run(); } // run only
    static void keep(Runnable callback) { kept = callback; } // run only
    static void fire() { kept.run(); } // run only
}

class Ops {
    static final ReentrantLock LOCK = new ReentrantLock();
    static int total;
    static Cell shared;

    static void check(int n) { if (n < 0) throw new Refused(); }

    static void bump(Cell c) { c.y++; }

    static int depth(Cell c, int n) { return n <= 0 || n > 3 ? c.x : depth(c, n - 1) + c.y++; }

    //@ assignable c.x; ensures c.x == n && n >= 0; signals_only RuntimeException; guarantees strong;
    static void store(Cell c, int n) { check(n); c.x = n; }

    //@ requires c.x |-> ?x ** d.x |-> ?y; ensures c.x |-> y ** d.x |-> x; guarantees strong;
    //@ signals_only Denied;
    static void swap(Cell c, Cell d) { int x = c.x; if (x == 2) throw new Denied(); c.x = d.x; d.x = x; }

    //@ assignable total; ensures total == n; signals (Refused) total == 0; guarantees relaxed;
    static void account(int n) { total = 0; check(n); total = n; }

    //@ assignable v[*]; signals_only RuntimeException; guarantees basic;
    static void scale(int[] v) { for (int i = 0; i < v.length; i++) v[i] = 6 / v[i]; }

    //@ ensures \fresh(\result); assignable \nothing; signals_only Refused; guarantees strong;
    static Port open(int n) { check(n); return new Port(); }

    static native void unknown(Cell c); // verify only
    static void unknown(Cell c) { for (Cell d : new Cell[] {c, shared}) spoil(d); check(total++); } // run only
    static void spoil(Cell c) { if (c != null) c.x++; if (c != null && c.next != null) c.next.y--; } // run only
}
