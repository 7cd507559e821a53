// Where the JDK works on a collection's own fields, it runs none of a subclass's overrides.
import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;

final class OwnFields {
    static final class Defaulting extends HashMap<String, Integer> {
        public Integer get(Object key) { return 5; }
    }

    static final class Deaf extends HashMap<String, Integer> {
        public Integer put(String key, Integer value) { return null; }

        public Set<Map.Entry<String, Integer>> entrySet() { throw new IllegalStateException(); }
    }

    static final class ClosedTree extends TreeMap<String, Integer> {
        public Set<Map.Entry<String, Integer>> entrySet() { throw new IllegalStateException(); }
    }

    static final class ClosedTable extends Hashtable<String, Integer> {
        public Set<Map.Entry<String, Integer>> entrySet() { throw new IllegalStateException(); }
    }

    static final class ClosedProperties extends Properties {
        public Set<Map.Entry<Object, Object>> entrySet() { throw new IllegalStateException(); }
    }

    static final class ClosedCopies extends CopyOnWriteArrayList<String> {
        public Object[] toArray() { throw new IllegalStateException(); }
    }

    static final class Modest extends ArrayList<String> {
        public int size() { return 0; }
    }

    static final class Skeletal extends AbstractMap<String, Integer> {
        public Integer get(Object key) { return null; }

        public Integer put(String key, Integer value) { return null; }

        public Set<String> keySet() { throw new IllegalStateException(); }

        public Set<Map.Entry<String, Integer>> entrySet() { throw new IllegalStateException(); }
    }

    static int visits;

    //@ ensures \result == 1; signals (Throwable) true;
    static int computes() { return new Defaulting().computeIfAbsent("a", key -> 1); } //~ proved

    //@ ensures \result == 5; signals (Throwable) true;
    static int asksGet() { //~ failed postcondition
        return new Defaulting().computeIfAbsent("a", key -> 1);
    }

    //@ ensures \result == 6; signals (Throwable) true;
    static int mergesWithGet() { //~ failed postcondition
        return new Defaulting().merge("a", 1, (left, right) -> 6);
    }

    //@ ensures \result == 1; signals (Throwable) true;
    static int merges() { //~ proved
        Deaf map = new Deaf();
        map.merge("a", 1, (left, right) -> 6);
        return map.size();
    }

    //@ ensures \result == 0; signals (Throwable) true;
    static int mergesByPut() { //~ failed postcondition
        Deaf map = new Deaf();
        map.merge("a", 1, (left, right) -> 6);
        return map.size();
    }

    //@ ensures false; signals (Throwable) true;
    static void eachOfHashMap() { new Deaf().forEach((k, v) -> { }); } //~ failed postcondition

    //@ ensures false; signals (Throwable) true;
    static void eachOfTree() { new ClosedTree().forEach((k, v) -> { }); } //~ failed postcondition

    //@ ensures false; signals (Throwable) true;
    static void eachOfTable() { new ClosedTable().forEach((k, v) -> { }); } //~ failed postcondition

    //@ ensures false; signals (Throwable) true;
    static void eachOfProperties() { //~ failed postcondition
        new ClosedProperties().forEach((k, v) -> { });
    }

    //@ ensures false; signals (Throwable) true;
    static void eachOfCopies() { new ClosedCopies().forEach(item -> { }); } //~ failed postcondition

    //@ ensures visits == \old(visits); signals (Throwable) true;
    static void eachOfList() { //~ failed postcondition
        Modest list = new Modest();
        list.add("a");
        list.forEach(item -> visits++);
    }

    // The interface's default methods do call overrides, but only those that they need.
    //@ ensures false; signals (Throwable) true;
    static void eachByDefault() { new Skeletal().forEach((k, v) -> { }); } //~ proved

    //@ ensures false; signals (Throwable) true;
    static void computesByDefault() { //~ failed postcondition
        new Skeletal().computeIfAbsent("a", key -> 1);
    }
}
