// One query of the library leads to another.
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

class NestedQueries {
    static int uses;

    private static final class Hashed {
        @Override public int hashCode() { return uses++; }
    }

    private static final class Named {
        @Override public int hashCode() { return uses++; }
        @Override public String toString() { return "named"; }
    }

    private final TreeSet<String> counted = new TreeSet<>((left, right) -> uses++);
    private final TreeSet<String> plain = new TreeSet<>();

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static Object printHashed() { return new AssertionError(new Hashed()); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static Object printNamed() { return new AssertionError(new Named()); } //~ proved

    //@ ensures uses == \old(uses); signals (Throwable) true;
    boolean hasCounted() { return List.of(Set.of("a")).contains(counted); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    boolean hasPlain() { return List.of(Set.of("a")).contains(plain); } //~ proved
}
