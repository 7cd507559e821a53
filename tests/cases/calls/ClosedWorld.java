// In a closed world, a public interface has only the given implementations too.
//~ options: --world closed
public class ClosedWorld {
    public interface Gauge {
        int read();
    }

    interface Dial {
        int turn();
    }

    static final class Fixed implements Gauge, Dial {
        public int read() { return 1; }

        public int turn() { return 2; }
    }

    static final class Other implements Dial {
        public int turn() { return 3; }
    }

    //@ requires gauge != null;
    //@ guarantees nothrow;
    public static int measure(Gauge gauge) { return gauge.read(); } //~ proved

    //@ requires dial != null;
    //@ ensures \result >= 2;
    //@ guarantees nothrow;
    static int adjust(Dial dial) { return dial.turn(); } //~ proved

    //@ requires dial != null;
    //@ ensures \result == 2;
    static int guess(Dial dial) { return dial.turn(); } //~ failed postcondition
}
