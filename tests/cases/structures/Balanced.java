// AVL trees in another style: a contract on each rotation, and no bound on the keys.
class Avl {
    int key;
    int height;
    Avl left;
    Avl right;

    Avl(int key, int height, Avl left, Avl right) {
        this.key = key;
        this.height = height;
        this.left = left;
        this.right = right;
    }
}

class Balanced {
    /*@ predicate avl(Avl t, int h) = t == null && h == 0
      @     || t::Avl(_, h, ?l, ?r) ** avl(l, ?a) ** avl(r, ?b) && Math.abs(a - b) <= 1 && h == 1 + Math.max(a, b)
      @     inv h >= 0;
      @*/

    //@ requires avl(t, ?h); ensures avl(t, h) && \result == h;
    static int height(Avl t) { return t == null ? 0 : t.height; } //~ proved

    /*@ requires avl(l, ?a) ** avl(r, ?b) && Math.abs(a - b) <= 1 && a < 99 && b < 99;
      @ ensures avl(\result, 1 + Math.max(a, b));
      @*/
    static Avl node(Avl l, int key, Avl r) { //~ proved
        return new Avl(key, 1 + Math.max(height(l), height(r)), l, r);
    }

    /*@ requires avl(l, ?a) ** avl(r, ?b) && a == b + 2 && a < 90;
      @ ensures avl(\result, ?h) && a <= h && h <= a + 1;
      @*/
    static Avl leanRight(Avl l, int key, Avl r) { //~ proved
        if (height(l.left) >= height(l.right)) return node(l.left, l.key, node(l.right, key, r));
        Avl middle = l.right;
        return node(node(l.left, l.key, middle.left), middle.key, node(middle.right, key, r));
    }

    /*@ requires avl(l, ?a) ** avl(r, ?b) && a == b + 2 && a < 90;
      @ ensures avl(\result, ?h) && a <= h && h <= a + 1;
      @*/
    static Avl leanRightWhenEven(Avl l, int key, Avl r) { //~ failed precondition|exception
        if (height(l.left) > height(l.right)) return node(l.left, l.key, node(l.right, key, r));
        Avl middle = l.right;
        return node(node(l.left, l.key, middle.left), middle.key, node(middle.right, key, r));
    }

    //@ requires avl(t, ?h) && h < 80; ensures avl(\result, ?g) && h <= g && g <= h + 1;
    static Avl addLeast(Avl t, int key) { //~ proved
        if (t == null) return node(null, key, null);
        Avl l = addLeast(t.left, key);
        return height(l) > height(t.right) + 1 ? leanRight(l, t.key, t.right) : node(l, t.key, t.right);
    }

    //@ requires avl(t, ?h) && h < 80; ensures avl(\result, h + 1);
    static Avl alwaysGrows(Avl t, int key) { return addLeast(t, key); } //~ failed postcondition

    /*@ requires t::Avl(_, _, ?l, ?d) ** l::Avl(_, _, ?a, ?m) ** avl(a, ?h) ** avl(m, h + 1) ** avl(d, h) && h < 80;
      @ ensures avl(\result, h + 2);
      @*/
    static Avl rotateTwice(Avl t) { //~ proved
        Avl left = t.left;
        Avl top = left.right;
        left.right = top.left;
        t.left = top.right;
        top.left = left;
        top.right = t;
        left.height = t.height = top.height++;
        return top;
    }

    /*@ requires t::Avl(_, _, ?l, ?d) ** l::Avl(_, _, ?a, ?m) ** avl(a, ?h) ** avl(m, h + 1) ** avl(d, h) && h < 80;
      @ ensures avl(\result, h + 2);
      @*/
    static Avl rotateTwiceSharingSubtree(Avl t) { //~ failed postcondition
        Avl left = t.left;
        Avl top = left.right;
        left.right = top.left;
        t.left = top.left;
        top.left = left;
        top.right = t;
        left.height = t.height = top.height++;
        return top;
    }
}
