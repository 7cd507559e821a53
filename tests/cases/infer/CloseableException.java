// A recursive call may hand on a resource as the exception that it throws.
class CloseableException {
    static class Held extends RuntimeException implements AutoCloseable {
        public void close() {} //~ guarantee nothrow
    }

    static void swallows(int depth) { //~ guarantee none|unknown
        if (depth <= 0) throw new Held();
        try { swallows(depth - 1); } catch (Held held) {}
    }

    static void throwsIt() { throw new Held(); } //~ guarantee strong
}
