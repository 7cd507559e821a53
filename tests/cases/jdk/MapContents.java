// For plain keys, what a map or set holds follows from the calls that were made on it.
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;

final class MapContents {
    enum Colour { RED, GREEN }

    private final Map<String, Integer> ages = new HashMap<>();
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<Object, String> mixed = new HashMap<>();
    private final Map<String, String> shared = new ConcurrentHashMap<>();
    private final Map<Colour, String> colours = new EnumMap<>(Colour.class);
    private final List<String> log = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();

    //@ requires a != null && b != null && !a.equals(b);
    //@ ensures ages.get(a) == 1 && ages.get(b) == 2;
    void putTwo(String a, String b) { //~ proved
        ages.put(a, 1);
        ages.put(b, 2);
    }

    //@ requires a != null && b != null && a != b;
    //@ ensures ages.get(a) == 1;
    void putTwoThatMayBeEqual(String a, String b) { //~ failed postcondition
        ages.put(a, 1);
        ages.put(b, 2);
    }

    //@ requires a != null && a.equals(b);
    //@ ensures \result == 7;
    int readByEqualKey(String a, String b) { //~ proved
        ages.put(a, 7);
        return ages.get(b);
    }

    //@ ensures ages.size() == \old(ages.size()) + (\old(ages.containsKey(a)) ? 0 : 1);
    void grow(String a) { ages.put(a, 0); } //~ proved

    //@ ensures ages.size() == \old(ages.size()) + 1;
    void growAlways(String a) { ages.put(a, 0); } //~ failed postcondition

    //@ ensures (\forall String k; !k.equals(a); ages.get(k) == \old(ages.get(k)));
    void keepOthers(String a) { ages.remove(a); } //~ proved

    //@ ensures (\forall String k; k != a; ages.get(k) == \old(ages.get(k)));
    void keepOtherObjects(String a) { ages.remove(a); } //~ failed postcondition

    //@ ensures !ages.containsKey(a) && ages.get(a) == null;
    void empty(String a) { ages.clear(); } //~ proved

    //@ ensures \result;
    static boolean literals() { //~ proved
        Map<String, Integer> map = new HashMap<>();
        map.put("a", 1);
        map.put("b", 2);
        map.remove("a");
        return map.size() == 1 && !map.containsKey("a") && !map.containsKey("c")
                && map.get("b") == 2;
    }

    //@ requires i != j;
    //@ ensures names.containsKey(i) && !names.containsKey(j);
    void boxes(int i, int j) { //~ proved
        names.put(i, "i");
        names.remove(j);
    }

    //@ ensures names.containsKey(1000);
    void twoBoxesOfOneValue() { //~ failed postcondition
        names.put(1000, "i");
        names.remove(Integer.valueOf(1000));
    }

    //@ ensures \result;
    boolean classesOfKeys() { //~ proved
        mixed.put(1, "int");
        mixed.put(Colour.RED, "red");
        mixed.remove(1L);
        mixed.remove(Colour.GREEN);
        mixed.remove(null);
        return mixed.containsKey(1) && mixed.containsKey(Colour.RED);
    }

    // The other key's `equals` may take it for any string.
    //@ ensures mixed.containsKey("a"); signals (Throwable) true;
    void removeAnyObject(Object other) { //~ failed postcondition
        mixed.put("a", "");
        mixed.remove(other);
    }

    //@ requires a != null && !a.equals("b");
    //@ ensures shared.get(a) == a && !shared.containsKey("b");
    void concurrent(String a) { //~ proved
        shared.put(a, a);
        shared.remove("b");
    }

    //@ ensures seen.contains(a) && \result == !\old(seen.contains(a));
    //@ ensures \old(seen.contains(b)) ==> seen.contains(b);
    boolean visit(String a, String b) { return seen.add(a); } //~ proved

    //@ ensures \old(seen.contains(b)) ==> seen.contains(b);
    void forget(String a, String b) { seen.remove(a); } //~ failed postcondition

    //@ ensures ages.containsKey(a) == \old(ages.containsKey(a));
    void replace(String a) { ages.replace(a, 1); } //~ proved

    //@ ensures ages.get(a) == 1;
    void replaceAbsent(String a) { ages.replace(a, 1); } //~ failed postcondition

    //@ requires a != b; ensures colours.containsKey(a); signals (Throwable) true;
    void byEnum(Colour a, Colour b) { //~ proved
        colours.put(a, "");
        colours.remove(b);
    }

    //@ ensures colours.containsKey(a); signals (Throwable) true;
    void byOneEnum(Colour a, Colour b) { //~ failed postcondition
        colours.put(a, "");
        colours.remove(b);
    }

    //@ ensures log.contains(a) && log.contains(b) && (\old(log.contains(c)) ==> log.contains(c));
    void append(String a, String b, String c) { //~ proved
        log.add(a);
        log.add(b);
    }

    //@ ensures log.contains(a);
    void appendAndOverwrite(String a, String b) { //~ failed postcondition
        log.add(a);
        log.set(0, b);
    }

    //@ ensures ages.containsKey(a); signals (Throwable) true;
    void throughView(String a, String b) { //~ failed postcondition
        ages.put(a, 1);
        ages.keySet().remove(b);
    }

    //@ ensures ages.get("a") == 1; signals (Throwable) true;
    void throughEntries() { //~ failed postcondition
        ages.put("a", 1);
        for (Map.Entry<String, Integer> entry : ages.entrySet()) entry.setValue(2);
    }

    //@ requires keys != null && \nonnullelements(keys);
    //@ ensures ages.containsKey("a");
    void inLoop(String[] keys) { //~ failed postcondition
        ages.put("a", 1);
        for (String key : keys) ages.remove(key);
    }

    //@ requires keys != null;
    //@ ensures (\forall int i; 0 <= i < keys.length; seen.contains(keys[i]));
    void addEach(String[] keys) { //~ proved
        //@ loop_invariant 0 <= n <= keys.length;
        //@ loop_invariant (\forall int i; 0 <= i < n; seen.contains(keys[i]));
        for (int n = 0; n < keys.length; n++) seen.add(keys[n]);
    }

    //@ requires one != null && two != null;
    //@ ensures one.containsKey("a");
    static void aliases(HashMap<String, String> one, HashMap<String, String> two) { //~ failed
        one.put("a", "");
        two.remove("a");
    }

    //@ requires map != null && map.containsKey(a);
    //@ ensures \result; signals (Throwable) true;
    static boolean ofAnyClass(Map<String, String> map, String a) { //~ proved
        return map.containsKey(a);
    }
}
