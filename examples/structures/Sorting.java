// Insertion sort and merge sort, in place. The result is sorted, with the same length and sum.
class Sorting {
    static class Node {
        int val;
        Node next;
    }

    // In `sorted`, the values never fall, and none is below lo.
    /*@ predicate list(Node p, int n, int sum) = p == null && n == 0 && sum == 0
      @     || p::Node(?v, ?q) ** list(q, n - 1, sum - v)
      @     inv n >= 0;
      @ predicate sorted(Node p, int lo, int n, int sum) = p == null && n == 0 && sum == 0
      @     || p::Node(?v, ?q) ** sorted(q, v, n - 1, sum - v) && lo <= v
      @     inv n >= 0;
      @*/

    /*@ requires node::Node(?v, _) ** sorted(p, ?lo, ?n, ?sum) && lo <= v;
      @ ensures  sorted(\result, lo, n + 1, sum + v);
      @ decreases n;
      @ guarantees nothrow;
      @*/
    static Node insert(Node node, Node p) {
        if (p == null || node.val <= p.val) {
            node.next = p;
            return node;
        }
        p.next = insert(node, p.next);
        return p;
    }

    /*@ requires list(p, ?n, ?sum);
      @ ensures  sorted(\result, Integer.MIN_VALUE, n, sum);
      @ guarantees nothrow;
      @*/
    static Node insertionSort(Node p) {
        Node done = null;
        //@ loop_invariant sorted(done, Integer.MIN_VALUE, ?k, ?part) ** list(p, n - k, sum - part);
        while (p != null) {
            Node rest = p.next;
            done = insert(p, done);
            p = rest;
        }
        return done;
    }

    // Deals every second node into a list of its own.
    /*@ requires list(p, ?n, ?sum);
      @ ensures  list(\result, ?k, ?part) ** list(p, n - k, sum - part) && k == n / 2;
      @ decreases n;
      @ guarantees nothrow;
      @*/
    static Node split(Node p) {
        if (p == null || p.next == null) return null;
        Node second = p.next;
        p.next = second.next;
        second.next = split(second.next);
        return second;
    }

    /*@ requires sorted(a, ?loA, ?n, ?sumA) ** sorted(b, ?loB, ?m, ?sumB);
      @ ensures  sorted(\result, loA < loB ? loA : loB, n + m, sumA + sumB);
      @ decreases n + m;
      @ guarantees nothrow;
      @*/
    static Node merge(Node a, Node b) {
        if (a == null) return b;
        if (b == null) return a;
        if (a.val <= b.val) {
            a.next = merge(a.next, b);
            return a;
        }
        b.next = merge(a, b.next);
        return b;
    }

    /*@ requires list(p, ?n, ?sum);
      @ ensures  sorted(\result, Integer.MIN_VALUE, n, sum);
      @ decreases n;
      @ guarantees nothrow;
      @*/
    static Node mergeSort(Node p) {
        if (p == null || p.next == null) return p;
        Node half = split(p);
        return merge(mergeSort(p), mergeSort(half));
    }
}
