import java.util.Iterator;

class Alpha extends RuntimeException {
    Alpha(int value) { super("a" + value); }
}

class Beta extends Alpha {
    Beta(int value) { super(value); }
}

class Gamma extends RuntimeException {
    Gamma(int value) { super("g" + value); }
}

class Fatal extends Error {
    Fatal(int value) { super("f" + value); }
}

class Cell {
    int value;
    short small;

    Cell(int value) { this.value = value; }

    int add(int more) { return value += more; }
}

/** May throw when it is opened and when it is closed, even the exception that is under way. */
class Resource extends Support implements AutoCloseable {
    final int site;

    Resource(int site) {
        this.site = site;
        log("open", site);
        mayThrow(10);
    }

    public void close() {
        log("close", site);
        if (latest != null && draw(12) == 0) throw latest;
        mayThrow(4);
    }
}

/** Each of the calls that a for-each loop hides may throw. */
class Numbers extends Support implements Iterable<Integer>, Iterator<Integer> {
    int left = draw(4);

    public Iterator<Integer> iterator() {
        log("iterator", left);
        mayThrow(20);
        return this;
    }

    public boolean hasNext() {
        log("hasNext", left);
        mayThrow(20);
        return left > 0 && more();
    }

    public Integer next() {
        mayThrow(20);
        return boxed(left--);
    }
}

/** What generated programs call. Every effect goes into the trace, which is one line for each. */
class Support {
    static StringBuilder trace;
    static int random, fuel, shared;
    static int[] table;
    static Cell cell;
    static RuntimeException latest;

    static void begin(int seed) {
        trace = new StringBuilder().append(seed).append(':');
        random = seed;
    }

    static void beginRound() {
        fuel = 12;
        shared = 0;
        table = new int[] {1, 2, 3, 4};
        cell = new Cell(5);
        latest = null;
    }

    static void endRound() {
        log("heap", shared + 3 * cell.value + 5 * cell.small + 7 * table[0] + 11 * table[1]
                + 13 * table[2] + 17 * table[3]);
    }

    static void end() { System.out.println(trace.toString()); }

    static int draw(int bound) {
        random = random * 1103515245 + 12345;
        return (random >>> 16) % bound;
    }

    static void log(String what, int value) { trace.append(' ').append(what).append(value); }

    static void see(int x, int y, long wide, byte narrow) {
        trace.append(" <" + x + "," + y + "," + wide + "," + narrow + ">");
    }

    static void caught(int site, Throwable exception) {
        log(exception.getClass().getName() + "@", site);
        if (exception instanceof Alpha || exception instanceof Gamma || exception instanceof Fatal)
            trace.append(exception.getMessage());
        for (Throwable suppressed : exception.getSuppressed())
            trace.append('+').append(suppressed.getClass().getName());
    }

    static void mayThrow(int odds) {
        if (draw(odds) != 0) return;
        int kind = draw(7);
        if (kind == 0) throw new Fatal(fuel);
        latest = kind < 3 ? new Alpha(fuel) : kind < 5 ? new Beta(fuel) : new Gamma(fuel);
        throw latest;
    }

    /** Each loop asks before each round, so every program ends. */
    static boolean more() { return fuel-- > 0; }

    /** Records that the jump at `site` is taken, after its operand has been evaluated. */
    static int jump(int site, int value) {
        log("#", site);
        return value;
    }

    static <T extends Throwable> T jump(int site, T exception) {
        log("#", site);
        return exception;
    }

    static int note(int value) {
        log("n", value);
        return value;
    }

    static int risky(int value) {
        log("r", value);
        mayThrow(12);
        return value;
    }

    static boolean toss() { return note(draw(2)) == 0; }

    static int index(int value) { return note(draw(40) == 0 ? 4 : value & 3); }

    static int[] table() { return note(draw(40)) == 0 ? null : table; }

    static int[] elements() { return draw(20) == 0 ? null : more() ? table : new int[0]; }

    static Cell cell() { return note(draw(40)) == 0 ? null : cell; }

    static Object object() { return note(draw(30)) == 0 ? "text" : cell; }

    static Integer boxed(int value) { return draw(40) == 0 ? null : Integer.valueOf(note(value)); }

    static String word(int value) {
        return draw(40) == 0 ? null : new String[] {"Aa", "BB", "", "c"}[value & 3];
    }

    static Resource resource(int site) { return draw(10) == 0 ? null : new Resource(site); }
}
