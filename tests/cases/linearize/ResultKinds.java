import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

// Results that differ are told apart, and what may change after the call is left out.
class ResultKinds {
    static class Reading {
        int value;
    }

    record Batch(int[] items, Object token) { }

    //@ linearizable;
    static class FreshBean { //~ linearize => failed linearizability
        private int count;

        public Reading next() {
            Reading reading = new Reading();
            reading.value = ++count;
            return reading;
        }
    }

    //@ linearizable;
    static class KeptBean { //~ linearize => bounded
        private final List<Reading> readings = List.of(new Reading());

        public synchronized Reading next() {
            readings.get(0).value++;
            return readings.get(0);
        }
    }

    //@ linearizable;
    static class RacyRecord { //~ linearize => failed linearizability
        private int count;

        public Batch next() { return new Batch(new int[] {++count}, new Object()); }
    }

    //@ linearizable;
    static class LockedRecord { //~ linearize => bounded
        private int count;

        public synchronized Batch next() { return new Batch(new int[] {++count}, new Object()); }
    }

    //@ linearizable;
    static class AfterNul { //~ linearize => failed linearizability
        private int count;

        public String next() { return "\0" + count++; }
    }

    //@ linearizable;
    static class Surrogate { //~ linearize => failed linearizability
        private int count;

        public char next() { return (char) (0xD800 + count++); }
    }

    //@ linearizable;
    static class WhichClass { //~ linearize => failed linearizability
        private int count;

        public Class<?> next() { return count++ == 0 ? String.class : Integer.class; }
    }

    //@ linearizable;
    static class PrimitiveOptional { //~ linearize => failed linearizability
        private int count;

        public OptionalInt next() { return OptionalInt.of(++count); }
    }

    //@ linearizable;
    static class Cyclic { //~ linearize => bounded
        public List<Object> make() {
            List<Object> list = new ArrayList<>();
            list.add(list);
            return list;
        }
    }
}
