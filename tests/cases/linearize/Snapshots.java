// A result that is an object is compared by the values in it.
class Snapshots {
    static final class Pair {
        final int low, high;

        Pair(int low, int high) {
            this.low = low;
            this.high = high;
        }
    }

    //@ linearizable;
    static class Torn { //~ linearize => failed linearizability
        private volatile int low, high;

        public synchronized void raise() { low++; high++; }
        public Pair read() { return new Pair(low, high); }
    }

    //@ linearizable;
    static class TornArray { //~ linearize => failed linearizability
        private final int[] ends = new int[2];

        public synchronized void raise() { ends[0]++; ends[1]++; }
        public int[] read() { return ends.clone(); }
    }

    //@ linearizable;
    static class Whole { //~ linearize => bounded
        private int low, high;

        public synchronized Whole raise() { low++; high++; return this; }
        public synchronized Pair read() { return new Pair(low, high); }
    }
}
