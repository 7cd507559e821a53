// The methods that the language declares for a record meet contracts like any others.
interface Positive {
    //@ ensures \result > 0;
    int amount();
}

interface Bounded {
    //@ ensures \result <= 127;
    byte amount();
}

interface Hashed {
    //@ ensures \result >= 0;
    int hashCode();
}

interface Comparing {
    //@ guarantees nothrow;
    boolean equals(Object other);
}

record Payment(int amount) implements Positive { } //~ failed postcondition

record Tip(byte amount) implements Bounded { } //~ proved

record Key(int value) implements Hashed { } //~ failed postcondition

record Unit() implements Hashed { } //~ proved

record Boxed(Object value) implements Comparing { } //~ failed exception

record Pair(int left, int right) implements Comparing { } //~ proved
