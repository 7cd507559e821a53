// A contract that a class meets with an inherited method is proved on the line of the class.
import java.util.ArrayList;

interface Counted {
    //@ ensures \result > 0;
    int size();
}

interface Measured {
    //@ ensures \result >= 0;
    int size();
}

final class Tray extends ArrayList<String> implements Counted { } //~ failed postcondition

final class Shelf extends ArrayList<String> implements Measured { } //~ proved

class Zero {
    public int size() { return 0; }
}

class NoItems extends Zero implements Counted { } //~ failed postcondition

class FewItems extends Zero implements Measured { } //~ proved

class StillFewItems extends FewItems implements Measured { }

final class Both extends Zero implements Measured, Counted { } //~ failed postcondition

interface Ranked {
    //@ ensures \result > 0;
    int ordinal();
}

enum Medal implements Ranked { GOLD, SILVER } //~ failed postcondition

interface Taker<T> {
    //@ guarantees nothrow;
    void take(T item);
}

class Printer {
    public void take(String item) { item.length(); }
}

class Ignorer {
    public void take(String item) { }
}

final class PrintingTaker extends Printer implements Taker<String> { } //~ failed exception

final class IgnoringTaker extends Ignorer implements Taker<String> { } //~ proved

interface Query {
    /*@ pure @*/ int next();
}

class Ticker {
    int ticks;

    public int next() { return ticks++; }
}

final class TickingQuery extends Ticker implements Query { } //~ failed frame

interface Labelled {
    void run();

    //@ ensures \result == null;
    String toString();
}

class InheritedMethods {
    // What one subclass promises says nothing of other lists.
    //@ requires list != null;
    //@ ensures \result > 0;
    static int sizeOf(ArrayList<String> list) { //~ failed postcondition
        return list.size();
    }

    //@ ensures \result > 0;
    static int sizeOfZero() { //~ failed postcondition
        return new Zero().size();
    }

    static Labelled labelled() {
        return () -> { }; //~ failed postcondition|exception
    }
}
