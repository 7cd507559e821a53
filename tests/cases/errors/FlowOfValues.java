// Code that javac refuses for its flow, each beside a twin that it accepts.
import java.io.IOException;

class FlowOfValues {
    static void read() throws IOException { }

    int noReturn(boolean b) {
        if (b) return 1;
    } //~ warning can end without returning a value

    int endless() { while (true) { } }

    int brokenOut() {
        while (true) { break; }
    } //~ warning can end without returning a value

    int unassigned(boolean b) { int n; if (b) n = 1; return n; } //~ warning may not have been assigned
    int assigned(boolean b) { int n; if (b) n = 1; else n = 2; return n; }
    int afterAnd(boolean b) { int n; return b && (n = 1) > 0 ? n : 0; }
    int afterOr(boolean b) { int n; return b || (n = 1) > 0 ? n : 0; } //~ warning 'n' may not
    int inFinally() { int n; l: try { break l; } finally { n = 1; } return n; }

    int inHandler() {
        int n;
        try { n = 1; } catch (RuntimeException e) { }
        return n; //~ warning 'n' may not have been assigned
    }

    int laterCase(int k) {
        switch (k) {
            case 0: int n = 1; return n;
            default: return n; //~ warning 'n' may not have been assigned
        }
    }

    void finalLocal() { final int n = 1; n = 2; } //~ warning 'n' is final
    void finalParameter(final int n) { n++; } //~ warning 'n' is final
    void blankLocal() { final int n; n = 1; }
    void blankTwice() { final int n; n = 1; n = 2; } //~ warning has been assigned already

    Runnable changed(int n) { n++; return () -> blankUse(n); } //~ warning not effectively final
    Runnable setOnce() { int n; n = 1; return () -> blankUse(n); }
    void blankUse(int n) { }

    void unreported() { read(); } //~ warning IOException is neither caught nor declared
    void declared() throws Exception { read(); }
    void caught() { try { read(); } catch (IOException e) { } }
    Runnable inLambda() throws IOException { return () -> read(); } //~ warning neither caught
    void rethrown() throws IOException { try { read(); } catch (Exception e) { throw e; } }

    void replaced() throws IOException {
        try { read(); } catch (Exception e) { e = new Exception(); throw e; } //~ warning Exception is
    }

    void closing(AutoCloseable c) { try (c) { } } //~ warning Exception is neither caught

    void order() {
        try { read(); }
        catch (Exception e) { }
        catch (IOException e) { } //~ warning an earlier handler already catches IOException
    }

    static class Point {
        final int x;
        final int y;
        { y = 0; }

        Point() { this(0); }
        Point(int x) { this.x = x; }
        Point(boolean b) { if (b) x = 1; } //~ warning the final field 'x' may be left unassigned
        Point(long n) { int early = x; x = early; } //~ warning 'x' may not have been assigned
        Point(char c) { x = c; y = c; } //~ warning 'y' is final, and has been assigned already
        void move() { x = 1; } //~ warning 'x' is final
    }
}
