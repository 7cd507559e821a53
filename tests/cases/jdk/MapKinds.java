// Only the maps that compare keys by `equals`, and keep what they are given, have known contents.
import java.util.*;

final class MapKinds {
    static final class Evicting extends LinkedHashMap<String, String> {
        protected boolean removeEldestEntry(Map.Entry<String, String> eldest) { return true; }
    }

    static final class Folding extends HashMap<String, String> {
        public String put(String key, String value) { return super.put("one", value); }
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean sorted() { //~ proved
        Map<String, String> map = new TreeMap<>();
        map.put("a", "");
        map.remove("A");
        return map.containsKey("a");
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean sortedByComparator(Comparator<String> order) { //~ failed postcondition
        Map<String, String> map = new TreeMap<>(order);
        map.put("a", "");
        map.remove("A");
        return map.containsKey("a");
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean sortedLike(SortedMap<String, String> other) { //~ failed postcondition
        Map<String, String> map = new TreeMap<>(other);
        map.put("a", "");
        map.remove("A");
        return map.containsKey("a");
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean sortedSetLike(SortedSet<String> other) { //~ failed postcondition
        Set<String> set = new TreeSet<>(other);
        set.add("a");
        set.remove("A");
        return set.contains("a");
    }

    //@ requires map.comparator() == null && map.containsKey("a");
    //@ ensures map.containsKey("a"); signals (Throwable) true;
    static void natural(TreeMap<String, String> map) { map.remove("A"); } //~ proved

    //@ requires map.containsKey("a");
    //@ ensures map.containsKey("a"); signals (Throwable) true;
    static void anyOrder(TreeMap<String, String> map) { map.remove("A"); } //~ failed postcondition

    //@ requires set.theOwner == set && set.comparator() == null && set.contains("a");
    //@ ensures set.contains("a"); signals (Throwable) true;
    static void naturalSet(TreeSet<String> set) { set.remove("A"); } //~ proved

    //@ requires set.comparator() == null && set.contains("a");
    //@ ensures set.contains("b"); signals (Throwable) true;
    static void naturalView(TreeSet<String> set) { set.remove("A"); } //~ failed postcondition

    //@ ensures \result; signals (Throwable) true;
    static boolean sortedSet() { //~ proved
        Set<String> set = new TreeSet<>();
        set.add("a");
        set.remove("A");
        return set.contains("a");
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean sortedSetByComparator(Comparator<String> order) { //~ failed postcondition
        Set<String> set = new TreeSet<>(order);
        set.add("a");
        set.remove("A");
        return set.contains("a");
    }

    //@ requires a != null && a.equals(b);
    //@ ensures \result; signals (Throwable) true;
    static boolean byIdentity(String a, String b) { //~ failed postcondition
        Map<String, String> map = new IdentityHashMap<>();
        map.put(a, "");
        return map.containsKey(b);
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean weak(String b) { //~ failed postcondition
        Map<String, String> map = new WeakHashMap<>();
        map.put(new String("a"), "");
        return map.containsKey("a");
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean evicting() { //~ failed postcondition
        Map<String, String> map = new Evicting();
        map.put("a", "");
        return map.containsKey("a");
    }

    //@ requires map.containsKey("a");
    //@ ensures map.containsKey("a"); signals (Throwable) true;
    static void evictingAnother(Evicting map) { map.put("b", ""); } //~ failed postcondition

    //@ ensures \result; signals (Throwable) true;
    static boolean folding() { //~ failed postcondition
        Map<String, String> map = new Folding();
        map.put("a", "");
        return map.containsKey("a");
    }

    //@ ensures map.containsKey("a"); signals (Throwable) true;
    static void anySubclass(HashMap<String, String> map) { map.put("a", ""); } //~ failed

    //@ ensures \result; signals (Throwable) true;
    static boolean behindWrapper() { //~ failed postcondition
        Map<String, String> map = new HashMap<>();
        Map<String, String> wrapper = Collections.synchronizedMap(map);
        map.put("a", "");
        wrapper.remove("a");
        return map.containsKey("a");
    }
}
