// Sorted lists in other styles: by their ends, by segments, and by loops.
class Node {
    int val;
    Node next;

    Node(int val, Node next) {
        this.val = val;
        this.next = next;
    }
}

class ByEnds {
    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate sorted(Node p, int n, int min, int max) = p::Node(min, null) && n == 1 && min == max
      @     || p::Node(min, ?q) ** sorted(q, n - 1, ?k, max) && min <= k
      @     inv n >= 1 && min <= max;
      @*/

    /*@ requires sorted(p, ?n, ?min, ?max);
      @ ensures sorted(\result, n + 1, x < min ? x : min, x > max ? x : max);
      @*/
    static Node insert(Node p, int x) { //~ proved
        if (x <= p.val) return new Node(x, p);
        p.next = p.next == null ? new Node(x, null) : insert(p.next, x);
        return p;
    }

    //@ requires sorted(p, ?n, ?min, ?max); ensures sorted(\result, n + 1, min, _);
    static Node insertKeepsMinimum(Node p, int x) { return insert(p, x); } //~ failed postcondition

    //@ requires list(p, ?n) && n > 0; ensures sorted(\result, n, _, _);
    static Node sort(Node p) { //~ proved
        return p.next == null ? p : insert(sort(p.next), p.val);
    }

    /*@ requires sorted(a, ?n, ?s, ?t) ** sorted(b, ?m, ?u, ?v) && t <= u;
      @ ensures sorted(a, n + m, s, v);
      @*/
    static void append(Node a, Node b) { //~ proved
        if (a.next == null) a.next = b;
        else append(a.next, b);
    }

    /*@ requires sorted(a, ?n, ?s, ?t) ** sorted(b, ?m, ?u, ?v) && s <= u;
      @ ensures sorted(a, n + m, s, v);
      @*/
    static void appendOverlapping(Node a, Node b) { //~ failed precondition|postcondition
        if (a.next == null) a.next = b;
        else appendOverlapping(a.next, b);
    }

    //@ requires sorted(p, ?n, _, _); ensures list(p, n);
    static void forgetsOrder(Node p) {} //~ proved

    //@ requires list(p, ?n) && n > 0; ensures sorted(p, n, _, _);
    static void claimsOrder(Node p) {} //~ failed postcondition
}

class BySegments {
    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0;
      @ predicate sorted(Node p, int lo, int n) = p == null && n == 0
      @     || p::Node(?v, ?q) ** sorted(q, v, n - 1) && lo <= v
      @     inv n >= 0;
      @ predicate rising(Node p, Node r, int lo, int hi, int n) = p == r && n == 0 && lo == hi
      @     || p::Node(?v, ?q) ** rising(q, r, v, hi, n - 1) && lo <= v
      @     inv n >= 0 && lo <= hi;
      @ predicate within(Node p, int lo, int hi, int n) = p == null && n == 0
      @     || p::Node(?v, ?q) ** within(q, lo, hi, n - 1) && lo <= v && v <= hi
      @     inv n >= 0;
      @*/

    //@ requires sorted(p, ?lo, ?n) && lo <= x; ensures sorted(\result, lo, n + 1);
    static Node insert(Node p, int x) { //~ proved
        if (p == null || x <= p.val) return new Node(x, p);
        Node c = p;
        /*@ loop_invariant rising(p, c, lo, ?hi, ?k) ** c::Node(?v, ?q) ** sorted(q, v, n - k - 1)
          @     && hi <= v && v <= x;
          @*/
        while (c.next != null && c.next.val < x) c = c.next;
        c.next = new Node(x, c.next);
        return p;
    }

    //@ requires sorted(p, ?lo, ?n) && lo <= x; ensures sorted(\result, lo, n + 1);
    static Node insertAtEnd(Node p, int x) { //~ failed loop-invariant
        if (p == null || x <= p.val) return new Node(x, p);
        Node c = p;
        /*@ loop_invariant rising(p, c, lo, ?hi, ?k) ** c::Node(?v, ?q) ** sorted(q, v, n - k - 1)
          @     && hi <= v && v <= x;
          @*/
        while (c.next != null) c = c.next;
        c.next = new Node(x, c.next);
        return p;
    }

    //@ requires sorted(a, ?lo, ?n) ** sorted(b, lo, ?m); ensures sorted(\result, lo, n + m);
    static Node merge(Node a, Node b) { //~ proved
        if (a == null) return b;
        if (b == null) return a;
        if (b.val < a.val) {
            b.next = merge(a, b.next);
            return b;
        }
        a.next = merge(a.next, b);
        return a;
    }

    //@ requires sorted(a, ?lo, ?n) ** sorted(b, lo, ?m); ensures sorted(\result, lo, n + m);
    static Node mergeByLoop(Node a, Node b) { //~ proved
        if (a == null) return b;
        if (b == null) return a;
        Node first = a.val <= b.val ? a : b;
        if (first == a) a = a.next; else b = b.next;
        Node tail = first;
        /*@ loop_invariant rising(first, tail, lo, ?hi, ?k) ** tail::Node(?v, _)
          @     ** sorted(a, v, ?i) ** sorted(b, v, ?j) && hi <= v && k + 1 + i + j == n + m;
          @*/
        while (a != null && b != null) {
            if (a.val <= b.val) { tail.next = a; a = a.next; }
            else { tail.next = b; b = b.next; }
            tail = tail.next;
        }
        tail.next = a != null ? a : b;
        return first;
    }

    //@ requires sorted(p, ?lo, ?n); ensures sorted(p, lo, ?m) && m <= n;
    static void dropRepeats(Node p) { //~ proved
        if (p == null || p.next == null) return;
        if (p.val == p.next.val) {
            p.next = p.next.next;
            dropRepeats(p);
        } else {
            dropRepeats(p.next);
        }
    }

    //@ requires list(p, ?n); ensures list(p, n) && !\result || sorted(p, Integer.MIN_VALUE, n) && \result;
    static boolean isSorted(Node p) { //~ proved
        return p == null || p.next == null || isSorted(p.next) && p.val <= p.next.val;
    }

    //@ requires list(p, ?n); ensures \result ? sorted(p, Integer.MIN_VALUE, n) : list(p, n);
    static boolean startsSorted(Node p) { //~ failed postcondition
        return p == null || p.next == null || p.val <= p.next.val;
    }

    //@ requires within(p, ?lo, ?hi, ?n) ** sorted(rest, hi, ?m) && lo <= hi; ensures sorted(\result, lo, n + m);
    static Node quicksort(Node p, Node rest) { //~ proved
        if (p == null) return rest;
        Node small = null;
        Node large = null;
        int pivot = p.val;
        Node c = p.next;
        /*@ loop_invariant within(small, lo, pivot, ?i) ** within(large, pivot, hi, ?j)
          @     ** within(c, lo, hi, n - 1 - i - j);
          @*/
        while (c != null) {
            Node moved = c;
            c = c.next;
            if (moved.val < pivot) { moved.next = small; small = moved; }
            else { moved.next = large; large = moved; }
        }
        p.next = quicksort(large, rest);
        return quicksort(small, p);
    }
}
