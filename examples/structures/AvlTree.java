// An AVL tree: insertion and deletion keep the order, the balance and the stored heights.
import java.util.NoSuchElementException;

class AvlTree {
    static class Node {
        int key;
        int height = 1;
        Node left;
        Node right;

        Node(int key) {
            this.key = key;
        }
    }

    static class DuplicateKey extends Exception {
    }

    // A balanced tree of height h, whose n keys are in order and strictly between lo and hi.
    /*@ predicate avl(Node t, int lo, int hi, int h, int n) = t == null && h == 0 && n == 0
      @     || t::Node(?k, h, ?l, ?r) ** avl(l, lo, k, ?hl, ?nl) ** avl(r, k, hi, ?hr, ?nr)
      @        && lo < k && k < hi && n == nl + nr + 1
      @        && hl <= hr + 1 && hr <= hl + 1 && h == 1 + Math.max(hl, hr)
      @     inv 0 <= h && h <= n;
      @ lemma widen(Node t, int lo, int hi, int below, int above, int h, int n):
      @     avl(t, lo, hi, h, n) && below <= lo && hi <= above |- avl(t, below, above, h, n);
      @*/

    /*@ requires avl(t, ?lo, ?hi, ?h, ?n);
      @ ensures  avl(t, lo, hi, h, n) && \result == h;
      @ guarantees nothrow;
      @*/
    private static int height(Node t) {
        return t == null ? 0 : t.height;
    }

    // These three need no contracts: their callers see the bodies.
    private static Node measure(Node t) {
        t.height = 1 + Math.max(height(t.left), height(t.right));
        return t;
    }

    private static Node rotateRight(Node t) {
        Node top = t.left;
        t.left = top.right;
        top.right = measure(t);
        return measure(top);
    }

    private static Node rotateLeft(Node t) {
        Node top = t.right;
        t.right = top.left;
        top.left = measure(t);
        return measure(top);
    }

    // Mends a node whose subtrees differ in height by at most two.
    /*@ requires t::Node(?k, _, ?l, ?r) ** avl(l, ?lo, k, ?hl, ?nl) ** avl(r, k, ?hi, ?hr, ?nr);
      @ requires lo < k && k < hi && hl <= hr + 2 && hr <= hl + 2 && nl + nr < Integer.MAX_VALUE;
      @ ensures  avl(\result, lo, hi, ?h, nl + nr + 1);
      @ ensures  h == 1 + Math.max(hl, hr) || h == Math.max(hl, hr) && (hl == hr + 2 || hr == hl + 2);
      @ guarantees nothrow;
      @*/
    private static Node balance(Node t) {
        int lean = height(t.left) - height(t.right);
        if (lean > 1) {
            if (height(t.left.left) < height(t.left.right)) t.left = rotateLeft(t.left);
            return rotateRight(t);
        }
        if (lean < -1) {
            if (height(t.right.right) < height(t.right.left)) t.right = rotateRight(t.right);
            return rotateLeft(t);
        }
        return measure(t);
    }

    /*@ requires avl(t, ?lo, ?hi, ?h, ?n) && lo < key && key < hi && n < Integer.MAX_VALUE;
      @ ensures  avl(\result, lo, hi, ?grown, n + 1) && h <= grown && grown <= h + 1;
      @ decreases h;
      @ guarantees strong;
      @*/
    static Node insert(Node t, int key) throws DuplicateKey {
        if (t == null) return new Node(key);
        if (key == t.key) throw new DuplicateKey();
        if (key < t.key) t.left = insert(t.left, key);
        else t.right = insert(t.right, key);
        return balance(t);
    }

    // Takes the least key out of t, and stores it in `target`.
    /*@ requires avl(t, ?lo, ?hi, ?h, ?n) ** target.key |-> _ && 0 < n && n <= Integer.MAX_VALUE;
      @ ensures  target.key |-> ?least ** avl(\result, least, hi, ?shrunk, n - 1);
      @ ensures  lo < least && least < hi && h - 1 <= shrunk && shrunk <= h;
      @ decreases h;
      @ guarantees nothrow;
      @*/
    private static Node moveLeast(Node t, Node target) {
        if (t.left == null) {
            target.key = t.key;
            return t.right;
        }
        t.left = moveLeast(t.left, target);
        return balance(t);
    }

    /*@ requires avl(t, ?lo, ?hi, ?h, ?n) && n <= Integer.MAX_VALUE;
      @ ensures  avl(\result, lo, hi, ?shrunk, n - 1) && h - 1 <= shrunk && shrunk <= h;
      @ signals_only NoSuchElementException;
      @ decreases h;
      @ guarantees strong;
      @*/
    static Node delete(Node t, int key) {
        if (t == null) throw new NoSuchElementException();
        if (key < t.key) t.left = delete(t.left, key);
        else if (key > t.key) t.right = delete(t.right, key);
        else if (t.right == null) return t.left;
        else t.right = moveLeast(t.right, t);
        return balance(t);
    }
}
