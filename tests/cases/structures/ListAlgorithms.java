// Routine work on singly linked lists, with no lemmas.
import java.util.NoSuchElementException;

class Node {
    int val;
    Node next;

    Node(int val, Node next) {
        this.val = val;
        this.next = next;
    }
}

class ListAlgorithms {
    /*@ predicate list(Node p, int n) = p == null && n == 0
      @                              || p::Node(_, ?q) ** list(q, n - 1)
      @     inv n >= 0;
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0
      @                                      || p::Node(_, ?q) ** lseg(q, r, n - 1)
      @     inv n >= 0;
      @*/

    //@ requires list(p, ?n); ensures list(p, n) ** list(\result, n); decreases n;
    static Node copy(Node p) { //~ proved
        return p == null ? null : new Node(p.val, copy(p.next));
    }

    //@ requires list(p, ?n); ensures list(p, n) ** list(\result, n);
    static Node copyOnlyHead(Node p) { //~ failed postcondition
        return p == null ? null : new Node(p.val, p.next);
    }

    //@ requires list(p, ?n); ensures list(p, n) ** list(\result, n);
    static Node copyByLoop(Node p) { //~ proved
        Node dummy = new Node(0, null);
        Node tail = dummy;
        /*@ loop_invariant lseg(p, c, ?k) ** list(c, n - k)
          @             ** lseg(dummy, tail, k) ** tail::Node(_, null);
          @*/
        for (Node c = p; c != null; c = c.next) {
            tail.next = new Node(c.val, null);
            tail = tail.next;
        }
        return dummy.next;
    }

    //@ requires list(p, ?n); ensures list(p, n) ** list(\result, n);
    static Node copyWithDummy(Node p) { //~ failed postcondition
        Node dummy = new Node(0, null);
        Node tail = dummy;
        /*@ loop_invariant lseg(p, c, ?k) ** list(c, n - k)
          @             ** lseg(dummy, tail, k) ** tail::Node(_, null);
          @*/
        for (Node c = p; c != null; c = c.next) {
            tail.next = new Node(c.val, null);
            tail = tail.next;
        }
        return dummy;
    }

    //@ requires emp && count >= 0; ensures list(\result, count);
    static Node build(int count) { //~ proved
        Node p = null;
        //@ loop_invariant list(p, i) && i <= count;
        for (int i = 0; i < count; i++) p = new Node(i, p);
        return p;
    }

    //@ requires emp; ensures list(\result, count);
    static Node buildAnyCount(int count) { //~ failed postcondition
        Node p = null;
        //@ loop_invariant list(p, i) && (i == 0 || i <= count);
        for (int i = 0; i < count; i++) p = new Node(i, p);
        return p;
    }

    //@ requires list(p, ?n); ensures list(\result, ?m) && m <= n;
    static Node removeAll(Node p, int val) { //~ proved
        Node dummy = new Node(0, p);
        Node before = dummy;
        //@ loop_invariant lseg(dummy, before, ?k) ** before::Node(_, ?q) ** list(q, ?j) && k + j <= n;
        while (before.next != null) {
            if (before.next.val == val) before.next = before.next.next;
            else before = before.next;
        }
        return dummy.next;
    }

    //@ requires list(p, ?n); ensures list(\result, ?m) && m < n;
    static Node removeAtLeastOne(Node p, int val) { //~ failed postcondition
        if (p == null) return null;
        if (p.val == val) return p.next;
        p.next = removeAtLeastOne(p.next, val);
        return p;
    }

    /*@ requires list(p, ?n);
      @ ensures list(\result, n - 1);
      @ signals_only NoSuchElementException;
      @ guarantees strong;
      @*/
    static Node removeFirstMatch(Node p, int val) { //~ proved
        if (p == null) throw new NoSuchElementException();
        if (p.val == val) return p.next;
        Node before = p;
        //@ loop_invariant lseg(p, before, ?k) ** before::Node(_, ?q) ** list(q, n - k - 1);
        while (before.next != null) {
            if (before.next.val == val) {
                before.next = before.next.next;
                return p;
            }
            before = before.next;
        }
        throw new NoSuchElementException();
    }

    /*@ requires list(p, ?n);
      @ ensures list(p, n);
      @ signals (IllegalStateException) list(p, n);
      @ guarantees strong;
      @*/
    static void negateUntilZero(Node p) { //~ failed strong
        //@ loop_invariant lseg(p, c, ?k) ** list(c, n - k);
        for (Node c = p; c != null; c = c.next) {
            if (c.val == 0) throw new IllegalStateException();
            c.val = -c.val;
        }
    }

    /*@ requires list(p, ?n);
      @ ensures list(p, n);
      @ signals_only IllegalStateException;
      @ guarantees strong;
      @*/
    static void checkThenNegate(Node p) { //~ proved
        //@ loop_invariant lseg(p, c, ?k) ** list(c, n - k);
        for (Node c = p; c != null; c = c.next) {
            if (c.val == 0) throw new IllegalStateException();
        }
        //@ loop_invariant lseg(p, c, ?k) ** list(c, n - k);
        for (Node c = p; c != null; c = c.next) c.val = -c.val;
    }

    /*@ requires list(p, ?n) && 0 < at && at <= n;
      @ ensures list(p, at) ** list(\result, n - at);
      @*/
    static Node splitAt(Node p, int at) { //~ proved
        Node c = p;
        //@ loop_invariant lseg(p, c, i - 1) ** list(c, n - i + 1) && 1 <= i && i <= at;
        for (int i = 1; i < at; i++) c = c.next;
        Node rest = c.next;
        c.next = null;
        return rest;
    }

    /*@ requires list(p, ?n) && 0 < at && at <= n;
      @ ensures list(p, at) ** list(\result, n - at);
      @*/
    static Node splitWithoutCutting(Node p, int at) { //~ failed postcondition
        Node c = p;
        //@ loop_invariant lseg(p, c, i - 1) ** list(c, n - i + 1) && 1 <= i && i <= at;
        for (int i = 1; i < at; i++) c = c.next;
        return c.next;
    }

    //@ requires list(p, ?n); ensures lseg(p, \result, n / 2) ** list(\result, n - n / 2);
    static Node middle(Node p) { //~ proved
        Node slow = p;
        Node fast = p;
        //@ loop_invariant lseg(p, slow, ?k) ** lseg(slow, fast, k) ** list(fast, n - 2 * k);
        while (fast != null && fast.next != null) {
            fast = fast.next.next;
            slow = slow.next;
        }
        return slow;
    }

    //@ requires list(p, ?n); ensures list(p, n);
    static Node middleUnguarded(Node p) { //~ failed exception
        Node slow = p;
        Node fast = p;
        //@ loop_invariant lseg(p, slow, ?k) ** lseg(slow, fast, k) ** list(fast, n - 2 * k);
        while (fast != null) {
            fast = fast.next.next;
            slow = slow.next;
        }
        return slow;
    }

    //@ requires list(a, ?n) ** list(b, ?m); ensures list(\result, n + m); decreases n + m;
    static Node interleave(Node a, Node b) { //~ proved
        if (a == null) return b;
        a.next = interleave(b, a.next);
        return a;
    }

    //@ requires list(a, ?n) ** list(b, ?m); ensures list(\result, n + m); decreases n;
    static Node interleaveByFirstLength(Node a, Node b) { //~ failed termination
        if (a == null) return b;
        a.next = interleaveByFirstLength(b, a.next);
        return a;
    }

    //@ requires list(p, ?n) && n > 0; ensures list(\result, n);
    static Node rotate(Node p) { //~ proved
        if (p.next == null) return p;
        Node second = p.next;
        Node last = second;
        //@ loop_invariant lseg(second, last, ?k) ** last::Node(_, ?q) ** list(q, n - k - 2);
        while (last.next != null) last = last.next;
        last.next = p;
        p.next = null;
        return second;
    }

    //@ requires list(p, ?n) && n > 0; ensures list(\result, n);
    static Node rotateIntoRing(Node p) { //~ failed postcondition
        if (p.next == null) return p;
        Node second = p.next;
        Node last = second;
        //@ loop_invariant lseg(second, last, ?k) ** last::Node(_, ?q) ** list(q, n - k - 2);
        while (last.next != null) last = last.next;
        last.next = p;
        return second;
    }

    //@ requires list(p, ?n) && n <= Integer.MAX_VALUE; ensures list(p, n) ** \result[*] |-> _ && \result.length == n;
    static int[] toArray(Node p) { //~ proved
        int size = 0;
        //@ loop_invariant lseg(p, c, size) ** list(c, n - size);
        for (Node c = p; c != null; c = c.next) size++;
        int[] values = new int[size];
        int i = 0;
        //@ loop_invariant lseg(p, c, i) ** list(c, n - i) ** values[*] |-> _;
        for (Node c = p; c != null; c = c.next) values[i++] = c.val;
        return values;
    }

    //@ requires list(p, ?n) ** values[*] |-> _; ensures list(p, n);
    static void intoAnyArray(Node p, int[] values) { //~ failed exception
        int i = 0;
        //@ loop_invariant lseg(p, c, i) ** list(c, n - i) ** values[*] |-> _;
        for (Node c = p; c != null; c = c.next) values[i++] = c.val;
    }

    //@ requires list(a, ?n) ** list(b, ?m); ensures list(a, n) ** list(b, m);
    static boolean intersect(Node a, Node b) { //~ proved
        //@ loop_invariant lseg(a, x, ?i) ** list(x, n - i) ** list(b, m);
        outer: for (Node x = a; x != null; x = x.next) {
            //@ loop_invariant lseg(b, y, ?j) ** list(y, m - j) ** x.val |-> _;
            for (Node y = b; y != null; y = y.next) {
                if (y.val == x.val) return true;
                if (y.val > x.val) continue outer;
            }
        }
        return false;
    }

    //@ requires list(p, ?n); ensures list(\result, n);
    static Node swapPairs(Node p) { //~ proved
        if (p == null || p.next == null) return p;
        Node second = p.next;
        p.next = swapPairs(second.next);
        second.next = p;
        return second;
    }

    //@ requires list(p, ?n); ensures list(\result, n);
    static Node reverseRecursively(Node p) { //~ failed permission|exception|postcondition
        if (p == null || p.next == null) return p;
        Node reversed = reverseRecursively(p.next);
        p.next.next = p;
        p.next = null;
        return reversed;
    }

    //@ requires list(p, ?n) && n > 0; ensures lseg(\result, p, n - 1) ** p::Node(_, null);
    static Node reverseToSegment(Node p) { //~ proved
        if (p.next == null) return p;
        Node reversed = reverseToSegment(p.next);
        p.next.next = p;
        p.next = null;
        return reversed;
    }
}
