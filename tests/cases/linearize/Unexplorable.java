// What cannot be explored is `unknown`, unless the rest already fails.
import java.util.List;

class Unexplorable {
    //@ linearizable;
    static class NoConstructor { //~ linearize => unknown unsupported
        NoConstructor(int size) { }
        public int get() { return 0; }
    }

    //@ linearizable;
    static class NoOperation { //~ linearize => unknown unsupported
        int get() { return 0; }
    }

    //@ linearizable new Throws(1), new Throws(-1);
    static class Throws { //~ linearize => unknown unsupported
        private final int[] slots;
        Throws(int size) { slots = new int[size]; }
        public int size() { return slots.length; }
    }

    //@ linearizable;
    static class ReadsClock { //~ linearize => unknown unsupported
        public long now() { return System.nanoTime(); }
    }

    //@ linearizable;
    static class Draws { //~ linearize => unknown unsupported
        private final java.util.Random random = new java.util.Random();
        public int next() { return random.nextInt(1000); }
    }

    //@ linearizable;
    static class StartsThread { //~ linearize => unknown unsupported
        public void start() { new Thread(() -> { }).start(); }
    }

    //@ linearizable;
    static class SharesBuffer { //~ linearize => unknown unsupported
        private final StringBuffer text = new StringBuffer();
        public void add() { text.append('a'); }
    }

    //@ linearizable;
    static class TakesList { //~ linearize => unknown unsupported
        private int count;
        public synchronized int add() { return ++count; }
        public void addAll(List<Integer> items) { count += items.size(); }
    }

    //@ linearizable;
    static class TakesListAndRaces { //~ linearize => failed linearizability
        private int count;
        public int add() { return ++count; }
        public void addAll(List<Integer> items) { count += items.size(); }
    }

    // The clock and a hash are used, and reach no outcome.
    //@ linearizable;
    static class KeepsTime { //~ linearize => bounded
        private long latest;
        private int count;

        public synchronized int add() {
            latest = System.nanoTime() + hashCode();
            return ++count;
        }
    }
}
