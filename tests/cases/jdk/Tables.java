// Maps, sets and queues: what their keys' own methods can do to a guarantee.
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

class Tables {
    static final class Rank implements Comparable<Rank> {
        public int compareTo(Rank other) { throw new IllegalStateException(); }
    }

    static final class Token { }

    private final Map<Object, Object> table = new HashMap<>();
    private final Map<Object, Object> mixed = new HashMap<>();
    private final Set<String> seen = new HashSet<>();
    private final Queue<Object> backlog = new ArrayDeque<>();
    private final PriorityQueue<Object> ranked = new PriorityQueue<>();
    int misses;

    //@ guarantees nothrow;
    void putByName(String name) { table.put(name, this); } //~ proved

    //@ guarantees nothrow;
    void putByAnything(Object key) { mixed.put(key, this); } //~ failed exception

    //@ ensures \result == value;
    Object putThenGet(String name, Object value) { //~ proved
        table.put(name, value);
        return table.get(name);
    }

    //@ ensures \result == value;
    Object putTwoThenGet(String name, String other, Object value) { //~ failed postcondition
        table.put(name, value);
        table.put(other, null);
        return table.get(name);
    }

    //@ guarantees strong;
    void putByToken(Token token) { table.put(token, this); } //~ proved

    //@ guarantees strong;
    void putByRank(Rank rank) { mixed.put(rank, this); } //~ failed strong|relaxed

    //@ guarantees strong;
    void post(Object event) { backlog.add(event); } //~ proved

    //@ guarantees strong;
    void rank(Object event) { ranked.offer(event); } //~ failed strong|relaxed

    //@ guarantees strong;
    void postOnce(String event) { //~ failed strong|relaxed
        if (seen.add(event)) backlog.add(event);
    }

    //@ guarantees nothrow;
    void drain() { //~ proved
        while (!backlog.isEmpty()) backlog.remove();
    }

    //@ guarantees nothrow;
    void dropOne() { backlog.remove(); } //~ failed exception

    //@ guarantees nothrow;
    int countEmpty() { //~ proved
        int empty = 0;
        for (Map.Entry<Object, Object> entry : table.entrySet()) if (entry.getValue() == null) empty++;
        return empty;
    }

    //@ ensures \result; signals_only RuntimeException, Error;
    boolean keysLeaveMap() { //~ failed postcondition
        int before = table.size();
        table.keySet().clear();
        return table.size() == before;
    }

    //@ ensures misses == \old(misses); signals_only RuntimeException, Error;
    void remember(String name) { table.computeIfAbsent(name, key -> misses++); } //~ failed postcondition

    //@ ensures \result != null; guarantees nothrow;
    static Object orDefault(Object value) { return Optional.ofNullable(value).orElse("none"); } //~ proved

    //@ guarantees nothrow;
    static Object orThrow(Object value) { return Optional.ofNullable(value).get(); } //~ failed exception
}
