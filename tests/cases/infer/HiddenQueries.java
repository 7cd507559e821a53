import java.util.*;

/** Keys are hashed and compared by calls that take no key. */
class HiddenQueries {
    private static int asked;

    private static class Key implements Comparable<Key> {
        public int hashCode() { return asked++; } //~ guarantee nothrow
        public int compareTo(Key other) { return asked++; } //~ guarantee nothrow
    }

    private final HashSet<Key> keys = new HashSet<>(List.of(new Key()));
    private final Iterator<Key> cursor = keys.iterator();
    private final SortedSet<Key> range = new TreeSet<>(keys).headSet(new Key());
    private final Comparator<Key> reversed = Collections.reverseOrder();

    private static void requireStill(int before) { //~ guarantee strong
        if (asked != before) throw new IllegalStateException();
    }

    void countKeys() { //~ guarantee nothrow
        int before = asked;
        try { keys.size(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void countRange() { //~ guarantee basic
        int before = asked;
        try { range.size(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void removeByIterator() { //~ guarantee basic
        int before = asked;
        try { cursor.remove(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void copy() { //~ guarantee basic
        int before = asked;
        try { keys.clone(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void hashEntry() { //~ guarantee basic
        int before = asked;
        try { new AbstractMap.SimpleEntry<>(new Key(), 1).hashCode(); } catch (Throwable ignored) {}
        requireStill(before);
    }

    void compare() { //~ guarantee basic
        int before = asked;
        try { reversed.compare(new Key(), new Key()); } catch (Throwable ignored) {}
        requireStill(before);
    }
}
