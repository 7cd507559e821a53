// A queue by its contents, rings by their length, and doubly linked lists by one end.
import java.util.NoSuchElementException;

class Node {
    int val;
    Node next;
}

class Queue {
    Node head;
    Node tail;
    //@ ghost \seq items = \seq_empty;

    /*@ predicate part(Node p, Node r, \seq s) = p == r && s == \seq_empty
      @     || p::Node(?v, ?q) ** part(q, r, ?rest) && s == \seq_concat(\seq_singleton(v), rest);
      @ invariant head |-> ?h ** tail |-> ?t ** items |-> ?s ** part(h, t, s) ** t::Node(_, _);
      @*/

    //@ ensures items == \seq_empty;
    Queue() { head = tail = new Node(); } //~ proved

    //@ ensures items == \seq_concat(\old(items), \seq_singleton(val));
    void add(int val) { //~ proved
        tail.val = val;
        tail.next = new Node();
        tail = tail.next;
        //@ set items = \seq_concat(items, \seq_singleton(val));
    }

    //@ ensures items == \seq_concat(\seq_singleton(val), \old(items));
    void addClaimingFront(int val) { //~ failed invariant
        tail.val = val;
        tail.next = new Node();
        tail = tail.next;
        //@ set items = \seq_concat(\seq_singleton(val), items);
    }

    /*@ ensures \result == (int) items[0] && items == \old(items);
      @ signals (NoSuchElementException) items.length == 0;
      @ guarantees strong;
      @*/
    int peek() { //~ proved
        if (head == tail) throw new NoSuchElementException();
        return head.val;
    }

    //@ requires emp; ensures \result == 1; guarantees nothrow;
    static int client() { //~ proved
        Queue queue = new Queue();
        queue.add(1);
        queue.add(2);
        return queue.peek();
    }

    //@ requires emp; ensures \result == 2;
    static int clientExpectsStack() { //~ failed postcondition
        Queue queue = new Queue();
        queue.add(1);
        queue.add(2);
        return queue.peek();
    }
}

class Rings {
    /*@ predicate lseg(Node p, Node r, int n) = p == r && n == 0 || p::Node(_, ?q) ** lseg(q, r, n - 1) inv n >= 0;
      @ predicate ring(Node p, int n) = p::Node(_, ?q) ** lseg(q, p, n - 1) inv n >= 1;
      @*/

    //@ requires ring(p, ?n) && n <= Integer.MAX_VALUE; ensures ring(p, n) && \result == n;
    static int length(Node p) { //~ proved
        int count = 0;
        Node c = p;
        //@ loop_invariant lseg(p, c, count) ** lseg(c, p, n - count) && count < n;
        do {
            count++;
            c = c.next;
        } while (c != p);
        return count;
    }

    //@ requires ring(p, ?n); ensures ring(p, n);
    static void seeksNull(Node p) { //~ failed termination
        Node c = p;
        //@ loop_invariant ring(c, n);
        //@ decreases n;
        while (c != null) c = c.next;
    }

    //@ requires ring(a, ?n) ** ring(b, ?m); ensures ring(a, n + m);
    static void splice(Node a, Node b) { //~ proved
        Node afterA = a.next;
        a.next = b.next;
        b.next = afterA;
    }

    //@ requires ring(a, ?n) ** ring(b, ?m); ensures ring(a, n + m);
    static void spliceOneWay(Node a, Node b) { a.next = b.next; } //~ failed postcondition

    //@ requires ring(p, ?n) && step >= 0; ensures ring(\result, 1);
    static Node josephus(Node p, int step) { //~ proved
        //@ loop_invariant ring(p, _);
        while (p.next != p) {
            //@ loop_invariant ring(p, ?k) && k >= 2;
            for (int i = 0; i < step; i++) p = p.next;
            p.next = p.next.next;
        }
        return p;
    }

    //@ requires ring(p, ?n); ensures ring(p, n - 1);
    static void removeFromAnyRing(Node p) { p.next = p.next.next; } //~ failed postcondition

    //@ requires ring(p, ?n); ensures lseg(\result, null, n);
    static Node open(Node p) { //~ proved
        Node first = p.next;
        p.next = null;
        return first;
    }
}

class Link {
    int val;
    Link prev;
    Link next;
}

class Links {
    /*@ predicate dll(Link p, Link back, int n) = p == null && n == 0
      @     || p::Link(_, back, ?q) ** dll(q, p, n - 1)
      @     inv n >= 0;
      @ predicate dseg(Link p, Link back, Link end, Link after, int n) = p == after && end == back && n == 0
      @     || p::Link(_, back, ?q) ** dseg(q, p, end, after, n - 1)
      @     inv n >= 0;
      @*/

    //@ requires dll(a, ?back, ?n) ** dll(b, _, ?m) && n > 0; ensures dll(a, back, n + m);
    static void append(Link a, Link b) { //~ proved
        if (a.next != null) {
            append(a.next, b);
            return;
        }
        a.next = b;
        if (b != null) b.prev = a;
    }

    //@ requires dll(head, null, ?n); ensures dll(\result, null, n - 1); signals_only NoSuchElementException; guarantees strong;
    static Link remove(Link head, int val) { //~ proved
        Link c = head;
        //@ loop_invariant dseg(head, null, ?before, c, ?k) ** dll(c, before, n - k);
        while (c != null && c.val != val) c = c.next;
        if (c == null) throw new NoSuchElementException();
        if (c.next != null) c.next.prev = c.prev;
        if (c.prev == null) return c.next;
        c.prev.next = c.next;
        return head;
    }

    //@ requires dll(head, null, ?n); ensures dll(\result, null, n - 1); signals_only NoSuchElementException;
    static Link removeForwardOnly(Link head, int val) { //~ failed postcondition
        Link c = head;
        //@ loop_invariant dseg(head, null, ?before, c, ?k) ** dll(c, before, n - k);
        while (c != null && c.val != val) c = c.next;
        if (c == null) throw new NoSuchElementException();
        if (c.prev == null) return c.next;
        c.prev.next = c.next;
        return head;
    }

    //@ requires dseg(head, null, tail, null, ?n) && n < 1000; ensures dseg(head, null, tail, null, n) && \result == n;
    static int countBackwards(Link head, Link tail) { //~ proved
        int count = 0;
        //@ loop_invariant dseg(head, null, c, ?after, n - count) ** dseg(after, c, tail, null, count);
        for (Link c = tail; c != null; c = c.prev) count++;
        return count;
    }
}
