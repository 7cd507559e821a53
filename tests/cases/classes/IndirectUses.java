import java.util.*;

/** Initialisers that run although the code names no member of their class. */
class IndirectUses {
    static int count;

    enum Counted { ONE; Counted() { count++; } }
    enum Quiet { ONE }

    interface Numbered {
        int NUMBER = count++;
        void run();
        default void stop() {}
    }

    interface Plain {
        int NUMBER = count++;
        void run();
    }

    static class Shape { static final Shape UNIT = new Square(); }
    static class Square extends Shape {
        static final int[] SIDES = new int[4];
        int corners = SIDES.length;
    }

    static class Tone { static final Tone BASE = new Pitch(); }
    static class Pitch extends Tone { static final int[] STEPS = new int[4]; }

    //@ ensures count == \old(count); signals_only RuntimeException, Error;
    static void countedSet() { EnumSet.noneOf(Counted.class); } //~ failed postcondition

    //@ ensures count == \old(count); signals_only RuntimeException, Error;
    static void quietMap() { new EnumMap<Quiet, String>(Quiet.class); } //~ proved

    //@ ensures count == \old(count);
    static Numbered withDefault() { return () -> {}; } //~ failed postcondition

    //@ ensures count == \old(count);
    static Plain withoutDefault() { return () -> {}; } //~ proved

    //@ guarantees nothrow;
    static int sides() { return Square.SIDES.length; } //~ failed exception

    //@ guarantees nothrow;
    static int steps() { return Pitch.STEPS.length; } //~ proved
}
