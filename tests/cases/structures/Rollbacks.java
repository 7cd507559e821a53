// Linked structures under exceptions: allocators that fail, and changes that are undone.
class Node {
    int val;
    Node next;

    Node(int val, Node next) {
        this.val = val;
        this.next = next;
    }
}

class Holder {
    Node first;
    int size;
}

class Full extends Exception {
}

abstract class Rollbacks {
    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0 || p::Node(_, ?q) ** lseg(q, r, n - 1) inv n >= 0;
      @ predicate held(Holder h, int n) = h::Holder(?p, n) ** list(p, n) inv n >= 0;
      @*/

    //@ requires emp; ensures \result::Node(val, next); guarantees strong;
    static Node allocate(int val, Node next) throws Full { //~ proved
        if (val < 0) throw new Full();
        return new Node(val, next);
    }

    //@ requires list(p, ?n); ensures list(p, n) ** list(\result, n); assignable \nothing; guarantees strong;
    static Node copy(Node p) throws Full { //~ proved
        return p == null ? null : allocate(p.val, copy(p.next));
    }

    // The recursive call does not say that it changes nothing, and the allocator may fail after it.
    //@ requires list(p, ?n); ensures list(p, n) ** list(\result, n); guarantees strong;
    static Node copyWithNoFrame(Node p) throws Full { //~ failed strong
        return p == null ? null : allocate(p.val, copyWithNoFrame(p.next));
    }

    //@ requires list(p, ?n); ensures list(p, 2 * n); guarantees strong;
    static void stutter(Node p) throws Full { //~ proved
        if (p == null) return;
        Node twin = allocate(p.val, p.next);
        stutter(p.next);
        p.next = twin;
    }

    //@ requires list(p, ?n); ensures list(p, 2 * n); guarantees strong;
    static void stutterEagerly(Node p) throws Full { //~ failed strong
        if (p == null) return;
        p.next = allocate(p.val, p.next);
        stutterEagerly(p.next.next);
    }

    //@ requires held(h, ?n) && n < 100; ensures held(h, n + 1); guarantees strong;
    static void push(Holder h, int val) throws Full { //~ proved
        h.first = allocate(val, h.first);
        h.size++;
    }

    //@ requires held(h, ?n) && n < 100; ensures held(h, n + 1); guarantees strong;
    static void pushCountingFirst(Holder h, int val) throws Full { //~ failed strong
        h.size++;
        h.first = allocate(val, h.first);
    }

    //@ requires held(from, ?n) ** held(to, ?m) && n > 0 && m < 100; ensures held(from, n - 1) ** held(to, m + 1); guarantees strong;
    static void move(Holder from, Holder to) throws Full { //~ proved
        Node taken = from.first;
        from.first = taken.next;
        from.size--;
        try {
            push(to, taken.val);
        } catch (Full e) {
            from.first = taken;
            from.size++;
            throw e;
        }
    }

    //@ requires held(from, ?n) ** held(to, ?m) && n > 0 && m < 100; ensures held(from, n - 1) ** held(to, m + 1); guarantees strong;
    static void moveRestoringCopy(Holder from, Holder to) throws Full { //~ failed strong
        Node taken = from.first;
        from.first = taken.next;
        try {
            push(to, taken.val);
        } catch (Full e) {
            from.first = new Node(taken.val, taken.next);
            throw e;
        }
        from.size--;
    }

    //@ requires h.first |-> ?t ** vals[*] |-> _; ensures h.first |-> ?u ** lseg(u, t, vals.length); guarantees strong;
    static void pushAllAndPopBack(Holder h, int[] vals) throws Full { //~ proved
        int pushed = 0;
        try {
            //@ loop_invariant h.first |-> ?w ** lseg(w, t, pushed) ** vals[*] |-> _ && pushed <= vals.length;
            for (; pushed < vals.length; pushed++) h.first = allocate(vals[pushed], h.first);
        } catch (Full e) {
            //@ loop_invariant h.first |-> ?w ** lseg(w, t, pushed);
            for (; pushed > 0; pushed--) h.first = h.first.next;
            throw e;
        }
    }

    //@ requires h.first |-> ?t ** vals[*] |-> _; ensures h.first |-> ?u ** lseg(u, t, vals.length); guarantees strong;
    static void pushAllAndPopTooFew(Holder h, int[] vals) throws Full { //~ failed strong
        int pushed = 0;
        try {
            //@ loop_invariant h.first |-> ?w ** lseg(w, t, pushed) ** vals[*] |-> _ && pushed <= vals.length;
            for (; pushed < vals.length; pushed++) h.first = allocate(vals[pushed], h.first);
        } catch (Full e) {
            //@ loop_invariant h.first |-> ?w ** lseg(w, t, pushed);
            for (; pushed > 1; pushed--) h.first = h.first.next;
            throw e;
        }
    }

    /*@ requires h::Holder(?p, ?n) ** p::Node(?v, ?q) && n > 0;
      @ ensures  h::Holder(q, n - 1) ** p::Node(v, q);
      @ signals (Full) h::Holder(q, n) ** p::Node(v, q);
      @ guarantees relaxed;
      @*/
    static void unlink(Holder h) throws Full { //~ proved
        Node taken = h.first;
        h.first = taken.next;
        if (taken.val < 0) throw new Full();
        h.size--;
    }

    //@ requires held(h, ?n) && n > 0; ensures held(h, n - 1); guarantees strong;
    static void pop(Holder h) throws Full { //~ proved
        Node saved = h.first;
        try {
            unlink(h);
        } catch (Full e) {
            h.first = saved;
            throw e;
        }
    }

    //@ requires held(h, ?n) && n > 0; ensures held(h, n - 1); guarantees strong;
    static void popWithoutUndo(Holder h) throws Full { unlink(h); } //~ failed strong

    // The helper owns the whole list, and says that only the size has changed.
    /*@ requires h::Holder(?p, ?n) ** list(p, n) && n < 100;
      @ ensures  held(h, n + 1);
      @ signals (Full) h::Holder(p, n + 1) ** list(p, n);
      @ guarantees relaxed;
      @*/
    static void countAndPush(Holder h, int val) throws Full { //~ proved
        h.size++;
        h.first = allocate(val, h.first);
    }

    //@ requires held(h, ?n) && n < 100; ensures held(h, n + 1); guarantees strong;
    static void pushAndUncount(Holder h, int val) throws Full { //~ proved
        try {
            countAndPush(h, val);
        } catch (Full e) {
            h.size--;
            throw e;
        }
    }

    //@ requires held(h, ?n) && n < 100; ensures held(h, n + 1); guarantees strong;
    static void pushWithoutUncounting(Holder h, int val) throws Full { countAndPush(h, val); } //~ failed strong

    // A predicate may fix a change too: here, that the first node is now the last.
    //@ requires list(p, ?n) && n > 0; signals (Full) list(p, 1); guarantees relaxed;
    abstract void truncate(Node p) throws Full;

    //@ requires list(p, ?n) && n > 0; guarantees strong;
    void truncates(Node p) throws Full { truncate(p); } //~ failed strong

    //@ requires held(h, ?n) && n < 99; ensures held(h, n + 2); guarantees strong;
    static void pushTwoFromSnapshot(Holder h, int a, int b) throws Full { //~ proved
        Node first = h.first;
        int size = h.size;
        h.first = allocate(a, first);
        h.size++;
        try {
            push(h, b);
        } catch (Full e) {
            h.first = first;
            h.size = size;
            throw e;
        }
    }

    //@ requires list(p, ?n); ensures list(p, n); signals_only ArithmeticException; assignable \nothing; guarantees strong;
    static int sum(Node p) { //~ proved
        return p == null ? 0 : Math.addExact(p.val, sum(p.next));
    }

    //@ requires list(p, ?n); ensures list(p, n); assignable \nothing;
    static int length(Node p) { return p == null ? 0 : 1 + length(p.next); } //~ proved

    //@ requires list(p, ?n); ensures list(p, n); guarantees strong;
    static void measuresThenThrows(Node p) throws Full { //~ proved
        if (length(p) > 9) throw new Full();
    }

    //@ requires list(p, ?n); ensures list(p, n);
    static int peek(Node p) { return p == null ? 0 : p.val; } //~ proved

    // `peek` does not say that it changes nothing.
    //@ requires list(p, ?n); ensures list(p, n); guarantees strong;
    static void peeksThenThrows(Node p) throws Full { //~ failed strong
        if (peek(p) > 9) throw new Full();
    }
}
