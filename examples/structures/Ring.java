// A circular list, used as a round-robin queue: it is held by its last node.
import java.util.NoSuchElementException;

class Ring {
    static class Node {
        int val;
        Node next;

        Node(int val) {
            this.val = val;
        }
    }

    private Node last;
    private int size;

    /*@ predicate lseg(Node p, Node r, int n) = p == r && n == 0
      @                                      || p::Node(_, ?q) ** lseg(q, r, n - 1)
      @     inv n >= 0;
      @ predicate ring(Node p, int n) = p == null && n == 0
      @                              || p::Node(_, ?q) ** lseg(q, p, n - 1)
      @     inv n >= 0;
      @
      @ invariant last |-> ?l ** size |-> ?n ** ring(l, n);
      @*/

    //@ ensures size == 0;
    Ring() {
    }

    /*@ requires size < Integer.MAX_VALUE;
      @ ensures  size == \old(size) + 1;
      @ guarantees nothrow;
      @*/
    void add(int val) {
        Node node = new Node(val);
        if (last == null) {
            node.next = node;
        } else {
            node.next = last.next;
            last.next = node;
        }
        last = node;
        size++;
    }

    /*@ ensures size == \old(size) - 1;
      @ signals (NoSuchElementException) \old(size) == 0;
      @ guarantees strong;
      @*/
    int remove() {
        if (last == null) throw new NoSuchElementException();
        Node first = last.next;
        if (first == last) last = null;
        else last.next = first.next;
        size--;
        return first.val;
    }

    // The first becomes the last.
    /*@ ensures size == \old(size);
      @ guarantees nothrow;
      @*/
    void rotate() {
        if (last != null) last = last.next;
    }

    /*@ ensures \result == size && size == \old(size);
      @ guarantees nothrow;
      @*/
    int count() {
        if (last == null) return 0;
        int count = 1;
        /*@ loop_invariant last |-> ?l ** size |-> \old(size) ** l::Node(_, ?first)
          @             ** lseg(first, c, count - 1) ** lseg(c, l, size - count);
          @*/
        for (Node c = last.next; c != last; c = c.next) count++;
        return count;
    }
}
