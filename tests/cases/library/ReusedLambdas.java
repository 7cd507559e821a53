// The JVM gives out one object for a lambda or a method reference that captures nothing.
import java.util.ArrayList;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;

class ReusedLambdas {
    private int count;

    //@ ensures \fresh(\result);
    static IntSupplier plain() { return () -> 1; } //~ failed postcondition

    //@ ensures \fresh(\result);
    static ToIntFunction<String> reference() { return String::length; } //~ failed postcondition

    //@ ensures \fresh(\result);
    static IntSupplier ofConstant() { //~ failed postcondition
        final int one = 1;
        return () -> one;
    }

    //@ ensures \fresh(\result);
    static IntSupplier capturing(int number) { return () -> number; } //~ proved

    //@ ensures \fresh(\result);
    IntSupplier ofThis() { return () -> count; } //~ proved

    private static IntSupplier make() { return () -> 1; }

    private static IntSupplier make(int number) { return () -> number; }

    //@ ensures \result;
    static boolean differ() { return make() != make(); } //~ failed postcondition

    //@ requires old != null; ensures \result;
    static boolean differs(IntSupplier old) { return make() != old; } //~ failed postcondition

    //@ ensures \result;
    static boolean differCapturing() { return make(1) != make(1) && make() != make(1); } //~ proved

    //@ ensures \fresh(\result);
    static IntSupplier fromLoop(int rounds) { //~ failed postcondition
        IntSupplier last = make();
        for (int round = 0; round < rounds; round++) last = make();
        return last;
    }

    //@ ensures \fresh(\result); signals (Throwable) true;
    static Object fromList() { //~ failed postcondition
        ArrayList<Object> all = new ArrayList<>();
        all.add(make());
        return all.get(0);
    }

    //@ ensures \fresh(\result); signals (Throwable) true;
    static Object otherFromList() { //~ proved
        ArrayList<Object> all = new ArrayList<>();
        all.add(make(1));
        all.add(make());
        return all.get(0);
    }
}
