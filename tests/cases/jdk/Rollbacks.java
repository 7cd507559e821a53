// A handler that undoes a change to a collection leaves only its version changed.
import java.util.*;

final class Rollbacks {
    private final Map<String, String> map = new HashMap<>();
    private final Map<String, String> ordered = new LinkedHashMap<>();
    private final Map<String, String> recent = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<String, String> own = new LinkedHashMap<>(16, 0.75f, true) { };
    private final Set<String> set = new HashSet<>();
    private final Set<String> orderedSet = new LinkedHashSet<>();
    private final List<String> list = new ArrayList<>();
    private final Deque<String> deque = new ArrayDeque<>();

    //@ guarantees strong except Map.theVersion;
    void put(String key, String value) { //~ proved
        boolean wasThere = map.containsKey(key);
        String earlier = map.put(key, value);
        if (wasThere) map.put(key, earlier);
        else map.remove(key);
        throw new IllegalStateException();
    }

    // The key may have been there with the value null.
    //@ guarantees strong except Map.theVersion;
    void putByResult(String key, String value) { //~ failed strong
        String earlier = map.put(key, value);
        if (earlier != null) map.put(key, earlier);
        else map.remove(key);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Map.theVersion;
    void replace(String key, String value) { //~ failed strong
        if (map.containsKey(key)) map.put(key, value);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Map.theVersion;
    void removeAndPutBack(String key) { //~ proved
        if (map.containsKey(key)) map.put(key, map.remove(key));
        throw new IllegalStateException();
    }

    //@ guarantees strong except Map.theVersion;
    void moveToEnd(String key) { //~ failed strong
        if (ordered.containsKey(key)) ordered.put(key, ordered.remove(key));
        throw new IllegalStateException();
    }

    // Each `put` moves the entry of a map that is kept by access.
    //@ guarantees strong except Map.theVersion;
    void putBackByAccess(String key) { //~ failed strong
        if (recent.containsKey(key)) recent.put(key, recent.put(key, ""));
        throw new IllegalStateException();
    }

    //@ guarantees strong except Map.theVersion;
    void putBackInSubclass(String key) { //~ failed strong
        if (own.containsKey(key)) own.replace(key, own.replace(key, ""));
        throw new IllegalStateException();
    }

    //@ guarantees strong except Map.theVersion;
    void putBackInOrder(String key) { //~ proved
        if (ordered.containsKey(key)) ordered.put(key, ordered.replace(key, ""));
        throw new IllegalStateException();
    }

    //@ requires !map.containsKey("new"); ensures map.containsKey("new");
    //@ signals (Throwable) !map.containsKey("new");
    //@ guarantees strong except Map.theVersion;
    void callerOfRollback(String key) { //~ proved
        put(key, "");
        map.put("new", "");
    }

    //@ guarantees strong except Collection.theVersion;
    void add(String item) { //~ proved
        if (set.add(item)) set.remove(item);
        if (orderedSet.add(item)) orderedSet.remove(item);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void exchange(String one, String other) { //~ failed strong
        if (!set.contains(other) && set.remove(one)) set.add(other);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void moveToEndOfSet(String item) { //~ failed strong
        if (orderedSet.remove(item)) orderedSet.add(item);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void append(String item) { //~ proved
        list.add(item);
        list.remove(list.size() - 1);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void rotate(String item) { //~ failed strong
        list.add(item);
        list.remove(0);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void insert(int at, String item) { //~ proved
        list.add(at, item);
        list.remove(at);
        list.add(at, list.remove(at));
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void set(int at, String item) { //~ proved
        list.set(at, list.set(at, item));
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void appendNew(String item) { //~ proved
        if (list.contains(item)) return;
        list.add(item);
        list.remove(item);
        throw new IllegalStateException();
    }

    // An earlier occurrence is the one that goes.
    //@ guarantees strong except Collection.theVersion;
    void appendAny(String item) { //~ failed strong
        list.add(item);
        list.remove(item);
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void stack(String item) { //~ proved
        deque.push(item);
        deque.pop();
        deque.addFirst(deque.removeFirst());
        throw new IllegalStateException();
    }

    //@ guarantees strong except Collection.theVersion;
    void requeue() { //~ failed strong
        deque.addLast(deque.removeFirst());
        throw new IllegalStateException();
    }

    //@ guarantees strong;
    void changeNothing(String key) { //~ proved
        if (map.putIfAbsent(key, "") != null) throw new IllegalStateException();
    }

    //@ guarantees strong;
    void removeAbsent(String key) { //~ proved
        if (map.containsKey(key)) return;
        map.remove(key);
        throw new IllegalStateException();
    }

    //@ guarantees strong;
    void removeNullValue(String key) { //~ failed strong
        if (map.remove(key) == null) throw new IllegalStateException();
    }

    //@ guarantees strong;
    static void anySet(Set<String> names, String name) { //~ proved
        if (!names.add(name)) throw new IllegalStateException();
    }
}
