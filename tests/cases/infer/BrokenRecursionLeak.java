// A recursive call leaks nothing only if the inferred invariants hold when it is made.
class BrokenRecursionLeak {
    static class Handle implements AutoCloseable { public void close() {} } //~ guarantee nothrow

    private boolean busy;

    public void broken(int depth) { //~ guarantee none|unknown
        if (busy) new Handle();
        if (depth <= 0) return;
        busy = true;
        try { broken(depth - 1); } finally { busy = false; }
    }

    static class Intact {
        private boolean busy;

        public void intact(int depth) { //~ guarantee nothrow
            if (busy) new Handle();
            if (depth > 0) intact(depth - 1);
        }
    }
}
