// Trees with sizes, parent pointers, heap order, colours, and any number of children.
class Tree {
    int key;
    Tree left;
    Tree right;

    Tree(int key, Tree left, Tree right) {
        this.key = key;
        this.left = left;
        this.right = right;
    }
}

class Sizes {
    /*@ predicate tree(Tree t, int n) = t == null && n == 0
      @     || t::Tree(_, ?l, ?r) ** tree(l, ?a) ** tree(r, ?b) && n == a + b + 1
      @     inv n >= 0;
      @ predicate perfect(Tree t, int h) = t == null && h == 0
      @     || t::Tree(_, ?l, ?r) ** perfect(l, h - 1) ** perfect(r, h - 1)
      @     inv h >= 0;
      @*/

    //@ requires tree(t, ?n) && n <= Integer.MAX_VALUE; ensures tree(t, n) && \result == n; decreases n;
    static int size(Tree t) { //~ proved
        return t == null ? 0 : size(t.left) + 1 + size(t.right);
    }

    //@ requires tree(t, ?n); ensures tree(t, n) && \result == n;
    static int sizeUnbounded(Tree t) { //~ failed postcondition
        return t == null ? 0 : sizeUnbounded(t.left) + 1 + sizeUnbounded(t.right);
    }

    //@ requires tree(t, ?n); ensures tree(t, n);
    static void mirror(Tree t) { //~ proved
        if (t == null) return;
        Tree left = t.left;
        t.left = t.right;
        t.right = left;
        mirror(t.left);
        mirror(t.right);
    }

    //@ requires tree(t, ?n); ensures tree(t, _);
    static void mirrorWithoutTemporary(Tree t) { //~ failed postcondition
        if (t == null) return;
        t.left = t.right;
        t.right = t.left;
    }

    //@ requires emp && h >= 0; ensures perfect(\result, h);
    static Tree grow(int h) { //~ proved
        return h == 0 ? null : new Tree(0, grow(h - 1), grow(h - 1));
    }

    //@ requires emp && h >= 0; ensures perfect(\result, h);
    static Tree growShared(int h) { //~ failed postcondition
        if (h == 0) return null;
        Tree child = growShared(h - 1);
        return new Tree(0, child, child);
    }

    //@ requires tree(t, ?n); ensures tree(\result, n);
    static Tree leastToRoot(Tree t) { //~ proved
        //@ loop_invariant tree(t, n);
        while (t != null && t.left != null) {
            Tree top = t.left;
            t.left = top.right;
            top.right = t;
            t = top;
        }
        return t;
    }
}

class Searches {
    /*@ predicate bst(Tree t, int lo, int hi) = t == null
      @     || t::Tree(?k, ?l, ?r) ** bst(l, lo, k) ** bst(r, k, hi) && lo < k && k < hi;
      @ predicate above(Tree t, int lo, int hi, Tree hole, int from, int to) = t == hole && lo == from && hi == to
      @     || t::Tree(?k, ?l, ?r) ** above(l, lo, k, hole, from, to) ** bst(r, k, hi) && lo < k && k < hi
      @     || t::Tree(?k, ?l, ?r) ** bst(l, lo, k) ** above(r, k, hi, hole, from, to) && lo < k && k < hi;
      @ lemma fill(Tree t, int lo, int hi, Tree c, int from, int to):
      @     above(t, lo, hi, c, from, to) ** bst(c, from, to) |- bst(t, lo, hi);
      @ lemma nest(Tree t, int lo, int hi, Tree c, int from, int to, Tree d, int low, int high):
      @     above(t, lo, hi, c, from, to) ** above(c, from, to, d, low, high) |- above(t, lo, hi, d, low, high);
      @*/

    // The loop drops the nodes that it passes, and `strong` does not need them.
    /*@ requires bst(t, ?lo, ?hi);
      @ ensures \result == key;
      @ signals_only IllegalStateException;
      @ guarantees strong;
      @*/
    static int find(Tree t, int key) { //~ proved
        //@ loop_invariant bst(t, _, _);
        while (t != null) {
            if (key == t.key) return t.key;
            t = key < t.key ? t.left : t.right;
        }
        throw new IllegalStateException();
    }

    //@ requires bst(t, ?lo, ?hi); ensures bst(t, lo, hi);
    static boolean contains(Tree t, int key) { //~ proved
        Tree c = t;
        //@ loop_invariant above(t, lo, hi, c, ?from, ?to) ** bst(c, from, to);
        while (c != null && c.key != key) c = key < c.key ? c.left : c.right;
        return c != null;
    }

    //@ requires bst(t, ?lo, ?hi); ensures bst(t, lo, hi);
    static boolean containsDroppingPath(Tree t, int key) { //~ failed postcondition
        Tree c = t;
        //@ loop_invariant bst(c, _, _);
        while (c != null && c.key != key) c = key < c.key ? c.left : c.right;
        return c != null;
    }

    //@ requires bst(t, ?lo, ?hi) && t != null && lo < key && key < hi; ensures bst(t, lo, hi);
    static void insertByLoop(Tree t, int key) { //~ proved
        Tree c = t;
        //@ loop_invariant above(t, lo, hi, c, ?from, ?to) ** bst(c, from, to) && c != null && from < key && key < to;
        while (key != c.key) {
            if (key < c.key) {
                if (c.left == null) c.left = new Tree(key, null, null);
                c = c.left;
            } else {
                if (c.right == null) c.right = new Tree(key, null, null);
                c = c.right;
            }
        }
    }

    //@ requires bst(t, ?lo, ?hi) && t != null; ensures bst(t, lo, hi) && lo < \result && \result < hi;
    static int least(Tree t) { //~ proved
        return t.left == null ? t.key : least(t.left);
    }

    // Needs `bst(r, k, hi) |- bst(r, lo, hi)`, which the stated lemmas must not crowd out.
    //@ requires bst(t, ?lo, ?hi) && t != null; ensures bst(\result, lo, hi);
    static Tree dropLeft(Tree t) { return t.right; } //~ proved

    //@ requires bst(t, ?lo, ?hi) && t != null; ensures bst(t, lo, hi);
    static void bumpRoot(Tree t) { //~ failed postcondition
        t.key++;
    }
}

class SkewHeaps {
    /*@ predicate heap(Tree t, int lo, int n) = t == null && n == 0
      @     || t::Tree(?k, ?l, ?r) ** heap(l, k, ?a) ** heap(r, k, ?b) && lo <= k && n == a + b + 1
      @     inv n >= 0;
      @*/

    //@ requires heap(a, ?lo, ?n) ** heap(b, lo, ?m); ensures heap(\result, lo, n + m);
    static Tree meld(Tree a, Tree b) { //~ proved
        if (a == null) return b;
        if (b == null) return a;
        if (b.key < a.key) return meld(b, a);
        Tree merged = meld(a.right, b);
        a.right = a.left;
        a.left = merged;
        return a;
    }

    //@ requires heap(a, ?lo, ?n) ** heap(b, lo, ?m); ensures heap(\result, lo, n + m);
    static Tree meldBlindly(Tree a, Tree b) { //~ failed precondition|postcondition
        if (a == null) return b;
        a.right = meldBlindly(a.right, b);
        return a;
    }
}

class Linked {
    Linked parent;
    Linked left;
    Linked right;

    /*@ predicate tree(Linked t, Linked up) = t == null
      @     || t::Linked(up, ?l, ?r) ** tree(l, t) ** tree(r, t);
      @*/

    //@ requires tree(t, ?up); ensures tree(\result, up);
    static Linked rotateLeft(Linked t) { //~ proved
        if (t == null || t.right == null) return t;
        Linked top = t.right;
        t.right = top.left;
        if (top.left != null) top.left.parent = t;
        top.parent = t.parent;
        top.left = t;
        t.parent = top;
        return top;
    }

    //@ requires tree(t, ?up); ensures tree(\result, up);
    static Linked rotateForgettingOrphan(Linked t) { //~ failed postcondition
        if (t == null || t.right == null) return t;
        Linked top = t.right;
        t.right = top.left;
        top.parent = t.parent;
        top.left = t;
        t.parent = top;
        return top;
    }
}

class Coloured {
    boolean red;
    Coloured left;
    Coloured right;

    /*@ predicate rb(Coloured t, boolean isRed, int blacks) = t == null && !isRed && blacks == 0
      @     || t::Coloured(true, ?l, ?r) ** rb(l, false, blacks) ** rb(r, false, blacks) && isRed
      @     || t::Coloured(false, ?l, ?r) ** rb(l, _, blacks - 1) ** rb(r, _, blacks - 1) && !isRed
      @     inv blacks >= 0;
      @*/

    //@ requires t::Coloured(false, ?l, ?r) ** rb(l, true, ?b) ** rb(r, true, b); ensures rb(t, true, b + 1);
    static void flip(Coloured t) { //~ proved
        t.red = true;
        t.left.red = false;
        t.right.red = false;
    }

    //@ requires t::Coloured(false, ?l, ?r) ** rb(l, true, ?b) ** rb(r, true, b); ensures rb(t, _, _);
    static void flipLeftOnly(Coloured t) { //~ failed postcondition
        t.red = true;
        t.left.red = false;
    }
}

class Rose {
    Branch children;

    /*@ predicate rose(Rose t, int n) = t::Rose(?c) ** forest(c, n - 1) inv n >= 1;
      @ predicate forest(Branch b, int n) = b == null && n == 0
      @     || b::Branch(?t, ?next) ** rose(t, ?k) ** forest(next, n - k)
      @     inv n >= 0;
      @*/

    //@ requires rose(t, ?n) && n <= Integer.MAX_VALUE; ensures rose(t, n) && \result == n;
    static int count(Rose t) { //~ proved
        return 1 + countAll(t.children);
    }

    //@ requires forest(b, ?n) && n <= Integer.MAX_VALUE; ensures forest(b, n) && \result == n;
    static int countAll(Branch b) { //~ proved
        return b == null ? 0 : count(b.tree) + countAll(b.next);
    }

    //@ requires forest(b, ?n) && n <= Integer.MAX_VALUE; ensures forest(b, n) && \result == n;
    static int countRoots(Branch b) { //~ failed postcondition
        return b == null ? 0 : 1 + countAll(b.next);
    }
}

class Branch {
    Rose tree;
    Branch next;
}
