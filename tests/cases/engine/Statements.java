// Contracts on statements, flows, and which exceptions may escape.
import java.io.IOException;

class Fault extends RuntimeException {}

class Overflow extends Fault {}

class Statements {
    int count, other;

    //@ exits \flow == norm && n > 0 && \result == n || \flow == Overflow && n == 0 || \flow <: Fault - Overflow && n < 0;
    static int classify(int n) { if (n == 0) throw new Overflow(); if (n < 0) throw new Fault(); return n; } //~ proved

    //@ ensures \result == (n < 0 ? -1 : n);
    static int handles(int n) { //~ proved
        try { return classify(n); } catch (Overflow e) { return 0; } catch (Fault e) { return -1; }
    }

    //@ ensures \result == n;
    static int handlesOne(int n) { try { return classify(n); } catch (Overflow e) { return 0; } } //~ failed exception

    //@ requires e != null;
    //@ exits \flow == \typeof(e) && \exception == e;
    static void raises(Fault e) { throw e; } //~ proved

    //@ requires e != null;
    //@ exits \flow == Fault;
    static void raisesSubclass(Fault e) { throw e; } //~ failed exception|postcondition

    //@ exits \flow == \typeof(e);
    static void raisesNull(Fault e) { throw e; } //~ failed exception|postcondition

    //@ signals (Fault) count == 1; signals (Overflow) other == 1;
    void meetsBoth() { count = other = 1; throw new Overflow(); } //~ proved

    //@ signals (Fault) count == 1; signals (Overflow) other == 1;
    void meetsOne() { other = 1; throw new Overflow(); } //~ failed postcondition

    //@ requires true;
    static void declared() throws IOException { throw new IOException(); } //~ proved

    //@ requires true;
    static void undeclared() throws IOException { throw new Fault(); } //~ failed exception

    //@ normal_behavior requires n > 0; also exceptional_behavior requires n <= 0; signals_only Fault;
    static void twoCases(int n) { if (n <= 0) throw new Fault(); } //~ proved

    //@ normal_behavior requires n > 0; also exceptional_behavior requires n <= 0; signals_only Fault;
    static void missesZero(int n) { if (n < 0) throw new Fault(); } //~ failed postcondition

    //@ ensures n > 0; signals (Fault) n <= 0;
    static void learnsFromCases(int n) { twoCases(n); } //~ proved

    @SuppressWarnings("unchecked")
    static <T extends Throwable> void sneak(Throwable t) throws T { throw (T) t; }

    //@ signals_only RuntimeException;
    static void sneaks() { Statements.<RuntimeException>sneak(new IOException()); } //~ failed exception

    //@ signals_only Overflow;
    static void replaced() { try { throw new Fault(); } finally { throw new Overflow(); } } //~ proved

    static class Failing implements AutoCloseable { public void close() { throw new Overflow(); } }

    //@ exits \flow == Fault;
    static void suppresses() { try (Failing f = new Failing()) { throw new Fault(); } } //~ proved

    //@ ensures \result == 1;
    static int closeThrows() { try (Failing f = new Failing()) { return 1; } } //~ failed exception

    //@ ensures other == \old(other) && count == 1;
    void keepsUnwritten() { //~ proved
        //@ ensures count == 1;
        { count = 1; }
    }

    //@ ensures other == \old(other);
    void forgetsWritten() { //~ failed postcondition
        //@ ensures count == 1;
        { count = 1; other++; }
    }

    //@ ensures \result > 0;
    static int jumps(int n) { //~ proved
        out: {
            //@ ensures n > 0; breaks (out) n == 1; returns \result == 2;
            { if (n == 0) { n = 1; break out; } if (n < 0) return 2; }
        }
        return n;
    }

    static int unnamedJump(int n) { //~ failed postcondition
        //@ ensures n > 0;
        { if (n <= 0) return 2; }
        return n;
    }

    //@ ensures \result == 0;
    static int assignsThenThrows(int n) { //~ failed postcondition
        int r = 0;
        try {
            //@ ensures r == 0; signals (Fault) true;
            { r = 1; if (n < 0) throw new Fault(); r = 0; }
        } catch (Fault e) { return r; }
        return r;
    }

    static void needsOnEntry(int n) { //~ failed precondition
        //@ requires n > 0; ensures true;
        { n = 10 / n; }
    }

    //@ guarantees strong;
    void strongBlock(int n) { //~ proved
        //@ guarantees strong;
        { int q = 10 / n; count = q; }
    }

    void weakBlock(int n) { //~ failed strong
        Statements mine = new Statements();
        //@ guarantees strong;
        { mine.count = 1; n = 10 / n; }
    }

    //@ requires 0 <= n;
    //@ ensures 0 <= \result && \result <= n;
    static int inLoop(int n) { //~ proved
        int c = 0;
        //@ loop_invariant 0 <= c && c <= i && i <= n;
        for (int i = 0; i < n; i++) {
            //@ exits \flow == norm && c == \old(c) || \flow == continue && 0 <= c && c <= \old(c) + 1;
            switch (i % 3) { case 0: continue; case 1: break; default: c++; continue; }
        }
        return c;
    }
}
