// A cache that drops its least recently used entry. A map finds the node for a key, and the nodes
// are linked in order of use. The invariant owns the links of each node that the map holds.
import java.util.HashMap;
import java.util.NoSuchElementException;

final class LruCache {
    static final class Node {
        final String key;
        Object value;
        Node prev;
        Node next;

        Node(String key) {
            this.key = key;
        }
    }

    private final HashMap<String, Node> index = new HashMap<>();
    private final int capacity;
    private Node oldest;
    private Node newest;

    // A node n is in the cache if index.get(n.key) == n.
    /*@ invariant oldest |-> _ ** newest |-> _ ** index.theSize |-> _ ** index.theVersion |-> _
      @     ** (\forall* Node n; index.get(n.key) == n;
      @             n.value |-> _ ** n.prev |-> _ ** n.next |-> _);
      @ invariant (\forall String k; index.containsKey(k);
      @     index.get(k) instanceof Node && k.equals(index.get(k).key));
      @ invariant (\forall Node n; index.get(n.key) == n;
      @     n.key != null && (n.prev != null || n == oldest) && (n.next != null || n == newest));
      @ invariant (\forall Node a, b;
      @     index.get(a.key) == a && a.next == b <==> index.get(b.key) == b && b.prev == a);
      @ invariant oldest == null ? newest == null && index.size() == 0
      @     : newest != null && index.get(oldest.key) == oldest && oldest.prev == null
      @         && index.get(newest.key) == newest && newest.next == null;
      @ invariant 0 < capacity && index.size() <= capacity;
      @*/

    //@ ensures index.size() == 0;
    //@ signals (IllegalArgumentException) capacity <= 0;
    LruCache(int capacity) {
        if (capacity <= 0) throw new IllegalArgumentException("no room");
        this.capacity = capacity;
    }

    /*@ requires key != null;
      @ ensures newest == index.get(key) && \result == \old(index.get(key).value);
      @ ensures (\forall String k; index.get(k) == \old(index.get(k)));
      @ signals (NoSuchElementException) !index.containsKey(key);
      @ guarantees strong;
      @*/
    Object get(String key) {
        Node node = index.get(key);
        if (node == null) throw new NoSuchElementException();
        unlink(node);
        append(node);
        return node.value;
    }

    // No other key comes, and only the oldest goes, when room is needed.
    /*@ requires key != null;
      @ ensures newest == index.get(key) && newest.value == value;
      @ ensures (\forall String k; !k.equals(key);
      @     index.get(k) == \old(!index.containsKey(key) && index.size() == capacity
      @                          && k.equals(oldest.key) ? null : index.get(k)));
      @ signals (IllegalArgumentException) value == null;
      @ guarantees strong;
      @*/
    void put(String key, Object value) {
        if (value == null) throw new IllegalArgumentException("no value");
        Node node = index.get(key);
        if (node != null) {
            unlink(node);
        } else {
            if (index.size() == capacity) evict();
            node = new Node(key);
            index.put(key, node);
        }
        append(node);
        node.value = value;
    }

    private void evict() {
        index.remove(oldest.key);
        unlink(oldest);
    }

    private void unlink(Node node) {
        if (node.prev == null) oldest = node.next;
        else node.prev.next = node.next;
        if (node.next == null) newest = node.prev;
        else node.next.prev = node.prev;
    }

    private void append(Node node) {
        node.prev = newest;
        node.next = null;
        if (newest == null) oldest = node;
        else newest.next = node;
        newest = node;
    }
}
