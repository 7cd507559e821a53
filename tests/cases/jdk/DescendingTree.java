import java.util.*;

/** Unlike a skip list, a tree makes no comparison to step backwards. */
class DescendingTree {
    private static int asked;

    private static class Key implements Comparable<Key> {
        public int compareTo(Key other) { return asked++; } //~ guarantee nothrow
    }

    private final Iterator<Key> downwards = new TreeSet<>(List.of(new Key())).descendingIterator();

    void stepDownwards() { //~ guarantee nothrow
        int before = asked;
        try { downwards.next(); } catch (Throwable ignored) {}
        if (asked != before) throw new IllegalStateException();
    }
}
