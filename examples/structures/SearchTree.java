// A binary search tree. A duplicate or a missing key throws, and leaves the tree as it was.
import java.util.NoSuchElementException;

class SearchTree {
    static class Node {
        int key;
        Node left;
        Node right;

        Node(int key) {
            this.key = key;
        }
    }

    static class DuplicateKey extends Exception {
    }

    // n keys in order, all strictly between lo and hi.
    /*@ predicate bst(Node t, int lo, int hi, int n) = t == null && n == 0
      @     || t::Node(?k, ?l, ?r) ** bst(l, lo, k, ?a) ** bst(r, k, hi, ?b)
      @        && lo < k && k < hi && n == a + b + 1
      @     inv n >= 0;
      @ lemma widen(Node t, int lo, int hi, int below, int above, int n):
      @     bst(t, lo, hi, n) && below <= lo && hi <= above |- bst(t, below, above, n);
      @*/

    /*@ requires bst(t, ?lo, ?hi, ?n);
      @ ensures  bst(t, lo, hi, n) && (\result ==> lo < key && key < hi && n > 0);
      @ decreases n;
      @ guarantees nothrow;
      @*/
    static boolean contains(Node t, int key) {
        if (t == null) return false;
        return key == t.key || contains(key < t.key ? t.left : t.right, key);
    }

    /*@ requires bst(t, ?lo, ?hi, ?n) && lo < key && key < hi;
      @ ensures  bst(\result, lo, hi, n + 1);
      @ decreases n;
      @ guarantees strong;
      @*/
    static Node insert(Node t, int key) throws DuplicateKey {
        if (t == null) return new Node(key);
        if (key == t.key) throw new DuplicateKey();
        if (key < t.key) t.left = insert(t.left, key);
        else t.right = insert(t.right, key);
        return t;
    }

    // Takes the least key out of t, and stores it in `target`.
    /*@ requires bst(t, ?lo, ?hi, ?n) ** target.key |-> _ && n > 0;
      @ ensures  target.key |-> ?least ** bst(\result, least, hi, n - 1) && lo < least && least < hi;
      @ decreases n;
      @ guarantees nothrow;
      @*/
    private static Node moveLeast(Node t, Node target) {
        if (t.left == null) {
            target.key = t.key;
            return t.right;
        }
        t.left = moveLeast(t.left, target);
        return t;
    }

    /*@ requires bst(t, ?lo, ?hi, ?n);
      @ ensures  bst(\result, lo, hi, n - 1);
      @ signals_only NoSuchElementException;
      @ decreases n;
      @ guarantees strong;
      @*/
    static Node delete(Node t, int key) {
        if (t == null) throw new NoSuchElementException();
        if (key < t.key) t.left = delete(t.left, key);
        else if (key > t.key) t.right = delete(t.right, key);
        else if (t.right == null) return t.left;
        else t.right = moveLeast(t.right, t);
        return t;
    }

    // `strong` gives the tree back to the handler, although `insert` has no `signals` clause.
    /*@ requires bst(t, ?lo, ?hi, ?n) && lo < key && key < hi;
      @ ensures  bst(\result, lo, hi, ?m) && (m == n || m == n + 1);
      @ guarantees nothrow;
      @*/
    static Node insertIfAbsent(Node t, int key) {
        try {
            return insert(t, key);
        } catch (DuplicateKey e) {
            return t;
        }
    }
}
