// A double-ended queue. Its class invariant owns the nodes, and keeps each back pointer in step.
import java.util.NoSuchElementException;

class DoublyLinked {
    static class Node {
        int val;
        Node prev;
        Node next;

        Node(int val, Node prev, Node next) {
            this.val = val;
            this.prev = prev;
            this.next = next;
        }
    }

    private Node first;
    private Node last;
    private int size;

    // The n nodes from p to `end`. The first points back to `before`, and the last on to `after`.
    /*@ predicate dseg(Node p, Node before, Node end, Node after, int n) =
      @        p == after && end == before && n == 0
      @     || p::Node(_, before, ?q) ** dseg(q, p, end, after, n - 1)
      @     inv n >= 0;
      @ lemma fromBack(Node p, Node before, Node end, Node after, int n):
      @     dseg(p, before, end, after, n) && n > 0
      @  |- dseg(p, before, ?q, end, n - 1) ** end::Node(_, q, after);
      @
      @ invariant first |-> ?f ** last |-> ?l ** size |-> ?n ** dseg(f, null, l, null, n);
      @*/

    //@ ensures size == 0;
    DoublyLinked() {
    }

    /*@ ensures size == \old(size) + 1;
      @ signals (IllegalStateException) \old(size) == Integer.MAX_VALUE;
      @ guarantees strong;
      @*/
    void addFirst(int val) {
        if (size == Integer.MAX_VALUE) throw new IllegalStateException("full");
        Node node = new Node(val, null, first);
        if (first == null) last = node;
        else first.prev = node;
        first = node;
        size++;
    }

    /*@ ensures size == \old(size) + 1;
      @ signals (IllegalStateException) \old(size) == Integer.MAX_VALUE;
      @ guarantees strong;
      @*/
    void addLast(int val) {
        if (size == Integer.MAX_VALUE) throw new IllegalStateException("full");
        Node node = new Node(val, last, null);
        if (last == null) first = node;
        else last.next = node;
        last = node;
        size++;
    }

    /*@ ensures size == \old(size) - 1;
      @ signals (NoSuchElementException) \old(size) == 0;
      @ guarantees strong;
      @*/
    int removeFirst() {
        if (first == null) throw new NoSuchElementException();
        Node node = first;
        first = node.next;
        if (first == null) last = null;
        else first.prev = null;
        size--;
        return node.val;
    }

    /*@ ensures size == \old(size) - 1;
      @ signals (NoSuchElementException) \old(size) == 0;
      @ guarantees strong;
      @*/
    int removeLast() {
        if (last == null) throw new NoSuchElementException();
        Node node = last;
        last = node.prev;
        if (last == null) first = null;
        else last.next = null;
        size--;
        return node.val;
    }
}
