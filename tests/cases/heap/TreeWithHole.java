// A search tree with a hole. Lemmas that do not help must not stand in the way.
class Tree {
    int key;
    Tree left;
    Tree right;
}

class TreeWithHole {
    /*@ predicate bst(Tree t, int lo, int hi) = t == null
      @     || t::Tree(?k, ?l, ?r) ** bst(l, lo, k) ** bst(r, k, hi) && lo < k && k < hi;
      @ predicate above(Tree t, int lo, int hi, Tree hole, int from, int to) =
      @        t == hole && lo == from && hi == to
      @     || t::Tree(?k, ?l, ?r) ** above(l, lo, k, hole, from, to) ** bst(r, k, hi) && lo < k && k < hi
      @     || t::Tree(?k, ?l, ?r) ** bst(l, lo, k) ** above(r, k, hi, hole, from, to) && lo < k && k < hi;
      @ lemma fill(Tree t, int lo, int hi, Tree c, int from, int to): //~ proved
      @     above(t, lo, hi, c, from, to) ** bst(c, from, to) |- bst(t, lo, hi);
      @*/

    //@ requires bst(t, ?lo, ?hi); ensures bst(t, lo, hi);
    static boolean contains(Tree t, int key) { //~ proved
        Tree c = t;
        //@ loop_invariant above(t, lo, hi, c, ?from, ?to) ** bst(c, from, to);
        while (c != null && c.key != key) c = key < c.key ? c.left : c.right;
        return c != null;
    }

    //@ requires bst(t, ?lo, ?hi) && t != null; ensures bst(\result, lo, hi);
    static Tree dropLeft(Tree t) { //~ proved
        return t.right;
    }

    //@ requires bst(t, ?lo, ?hi) && t != null; ensures bst(\result, lo, hi - 1);
    static Tree dropLeftAndNarrow(Tree t) { //~ failed postcondition
        return t.right;
    }
}
