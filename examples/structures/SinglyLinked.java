// Singly linked lists, by their length. No predicate is opened or closed by hand.
import java.util.NoSuchElementException;

class SinglyLinked {
    static class Node {
        int val;
        Node next;

        Node(int val, Node next) {
            this.val = val;
            this.next = next;
        }
    }

    /*@ predicate list(Node p, int n) = p == null && n == 0
      @                              || p::Node(_, ?q) ** list(q, n - 1)
      @     inv n >= 0;
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0
      @                                      || p::Node(_, ?q) ** lseg(q, r, n - 1)
      @     inv n >= 0;
      @*/

    /*@ requires list(p, ?n) && n <= Integer.MAX_VALUE;
      @ ensures  list(p, n) && \result == n;
      @ guarantees nothrow;
      @*/
    static int length(Node p) {
        int count = 0;
        //@ loop_invariant lseg(p, c, count) ** list(c, n - count);
        //@ decreases n - count;
        for (Node c = p; c != null; c = c.next) count++;
        return count;
    }

    /*@ requires list(a, ?n) ** list(b, ?m);
      @ ensures  list(\result, n + m);
      @ guarantees nothrow;
      @*/
    static Node append(Node a, Node b) {
        if (a == null) return b;
        Node last = a;
        //@ loop_invariant lseg(a, last, ?k) ** list(last, n - k) && last != null;
        while (last.next != null) last = last.next;
        last.next = b;
        return a;
    }

    /*@ requires list(p, ?n);
      @ ensures  list(\result, n);
      @ guarantees nothrow;
      @*/
    static Node reverse(Node p) {
        Node done = null;
        //@ loop_invariant list(done, ?k) ** list(p, n - k);
        while (p != null) {
            Node rest = p.next;
            p.next = done;
            done = p;
            p = rest;
        }
        return done;
    }

    /*@ requires list(p, ?n);
      @ ensures  list(p, n) && 0 <= index && index < n;
      @ signals (IndexOutOfBoundsException) index < 0 || index >= n;
      @ guarantees strong;
      @*/
    static int get(Node p, int index) {
        Node c = p;
        //@ loop_invariant lseg(p, c, i) ** list(c, n - i) && (i == 0 || i <= index);
        for (int i = 0; i < index && c != null; i++) c = c.next;
        if (index < 0 || c == null) throw new IndexOutOfBoundsException(index);
        return c.val;
    }

    /*@ requires list(p, ?n);
      @ ensures  list(\result, n - 1);
      @ signals_only NoSuchElementException;
      @ decreases n;
      @ guarantees strong;
      @*/
    static Node remove(Node p, int val) {
        if (p == null) throw new NoSuchElementException();
        if (p.val == val) return p.next;
        p.next = remove(p.next, val);
        return p;
    }
}
