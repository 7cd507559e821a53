// `noleak`: owners, wrappers, loops, callees and locks.
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;

final class Port implements AutoCloseable {
    void send(int n) { if (n < 0) throw new IllegalArgumentException(); }

    public void close() {}
}

class Link implements AutoCloseable {
    final Port port;

    //@ guarantees noleak;
    Link(Port port, int n) { port.send(n); this.port = port; } //~ proved

    //@ guarantees noleak;
    Link(int n) { port = new Port(); port.send(n); } //~ failed leak

    //@ guarantees noleak;
    Link() { port = new Port(); } //~ proved

    public void close() { port.close(); }
}

class Resources {
    interface Maker { Object make(); }

    Port kept;

    //@ guarantees noleak;
    static void closesWrapper() { new Link().close(); } //~ proved

    //@ guarantees noleak;
    static void wrapperMayFail(int n) { new Link(new Port(), n).close(); } //~ failed leak

    //@ guarantees noleak;
    static String firstLine(String path) throws IOException { //~ proved
        try (BufferedReader in = new BufferedReader(new FileReader(path))) { return in.readLine(); }
    }

    //@ guarantees noleak;
    void keeps(int n) { kept = new Port(); kept.send(n); } //~ proved

    //@ guarantees noleak;
    void overwrites() { kept = new Port(); kept = new Port(); } //~ failed leak

    //@ guarantees noleak;
    static Object[] inArray() { return new Object[] {new Port()}; } //~ proved

    //@ guarantees noleak;
    static void dropsArray() { inArray(); } //~ failed leak

    //@ ensures \result != null;
    //@ guarantees nothrow;
    static Port open() { return new Port(); } //~ proved

    //@ guarantees nothrow;
    static void closesResult() { open().close(); } //~ proved

    //@ guarantees nothrow;
    static void dropsResult() { open(); } //~ failed leak

    //@ ensures true;
    static void leaksByContract() { new Port(); } //~ proved

    //@ guarantees strong;
    static void callsLeak() { leaksByContract(); } //~ failed leak

    //@ guarantees noleak;
    static void eachRound(int n) { //~ proved
        for (int i = 0; i < n; i++) try (Port p = new Port()) { p.send(i - 3); }
    }

    //@ guarantees noleak;
    static void skipsRound(int n) { //~ failed leak
        for (int i = 0; i < n; i++) { Port p = new Port(); if (i == 7) continue; p.close(); }
    }

    //@ guarantees noleak;
    static void closesInLoop(int n) { //~ failed leak
        Port p = new Port();
        for (int i = 0; i < n; i++) p.close();
    }

    //@ guarantees noleak;
    static void closesLastOnly(int n) { //~ failed leak
        Port p = null;
        for (int i = 0; i < n; i++) p = new Port();
        if (p != null) p.close();
    }

    //@ guarantees noleak;
    static void retries(int n) { //~ proved
        Port p = null;
        for (int i = 0; i < n && p == null; i++) if (i == 3) p = new Port();
        if (p != null) p.close();
    }

    //@ guarantees noleak;
    static void rotates(int n) { //~ proved
        Port p = new Port();
        for (int i = 0; i < n; i++) { p.close(); p = new Port(); }
        p.close();
    }

    //@ guarantees noleak;
    static void rotatesAndForgets(int n) { //~ failed leak
        Port p = new Port();
        for (int i = 0; i < n; i++) { p.close(); p = new Port(); }
    }

    //@ guarantees noleak;
    static void dropsTheFirst(int n) { //~ failed leak
        Port p = new Port();
        for (int i = 0; i < n; i++) { if (i > 0) p.close(); p = new Port(); }
        p.close();
    }

    //@ guarantees noleak;
    static void gathers(Port[] ports) { //~ unknown unsupported
        for (int i = 0; i < ports.length; i++) ports[i] = new Port();
    }

    //@ guarantees noleak;
    void replacesEachRound(int n) { //~ failed leak
        for (int i = 0; i < n; i++) kept = new Port();
    }

    //@ guarantees noleak;
    static void sameCondition(boolean b) { Port p = b ? new Port() : null; if (b) p.close(); } //~ proved

    //@ guarantees noleak;
    static Port overridesReturn(boolean b) { //~ failed leak
        try { return new Port(); } finally { if (b) return null; }
    }

    //@ guarantees noleak;
    static void secondCloseSkipped(Reader a, String path) throws IOException { //~ failed leak
        Reader b = new FileReader(path);
        try { b.read(); } finally { a.close(); b.close(); }
    }

    //@ guarantees noleak;
    static void needsNoClosing() { new StringWriter().write(1); } //~ proved

    //@ guarantees noleak;
    static void fromSupplier(Supplier<Port> source, int n) { //~ proved
        try (Port p = source.get()) { p.send(n); }
    }

    //@ guarantees noleak;
    static void fromSupplierUnguarded(Supplier<Port> source, int n) { //~ failed leak
        Port p = source.get();
        p.send(n);
        p.close();
    }

    //@ guarantees noleak;
    static void fromList(java.util.List<Port> ports, int n) { ports.get(0).send(n); } //~ proved

    //@ guarantees noleak;
    static void fromLambda() { Maker maker = Port::new; maker.make(); } //~ failed leak

    //@ guarantees noleak;
    static void tries(Lock lock, Runnable task) { //~ proved
        if (lock.tryLock()) try { task.run(); } finally { lock.unlock(); }
    }

    //@ guarantees noleak;
    static void unlocksLate(Lock lock, Runnable task) { lock.lock(); task.run(); lock.unlock(); } //~ failed leak

    //@ guarantees noleak;
    static void locksEachRound(Lock lock, int n) { //~ proved
        for (int i = 0; i < n; i++) { lock.lock(); try { n = n / i; } finally { lock.unlock(); } }
    }

    //@ guarantees noleak;
    static void locksAgainEachRound(Lock lock, int n) { //~ failed leak
        for (int i = 0; i < n; i++) lock.lock();
    }

    //@ guarantees noleak;
    static void locksAll(Lock[] locks) { for (Lock lock : locks) lock.lock(); } //~ failed leak

    //@ guarantees noleak;
    static void nests(int n) { if (n > 0) try (Port p = new Port()) { nests(n - 1); } } //~ proved

    //@ guarantees noleak;
    static void nestsUnguarded(int n) { Port p = new Port(); p.send(n); nestsUnguarded(n - 1); p.close(); } //~ failed leak
}
