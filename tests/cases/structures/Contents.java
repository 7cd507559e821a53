// Lists and trees whose contracts speak of their contents.
class Node {
    int val;
    Node next;

    Node(int val, Node next) {
        this.val = val;
        this.next = next;
    }
}

class Tree {
    int key;
    Tree left;
    Tree right;
}

class Contents {
    /*@ predicate holds(Node p, \seq s) = p == null && s == \seq_empty
      @     || p::Node(?v, ?q) ** holds(q, ?rest) && s == \seq_concat(\seq_singleton(v), rest);
      @ predicate part(Node p, Node r, \seq s) = p == r && s == \seq_empty
      @     || p::Node(?v, ?q) ** part(q, r, ?rest) && s == \seq_concat(\seq_singleton(v), rest);
      @ predicate tree(Tree t, \seq s) = t == null && s == \seq_empty
      @     || t::Tree(?k, ?l, ?r) ** tree(l, ?a) ** tree(r, ?b)
      @        && s == \seq_concat(a, \seq_concat(\seq_singleton(k), b));
      @*/

    //@ requires holds(a, ?s) ** holds(b, ?t); ensures holds(\result, \seq_concat(s, t)); decreases s.length;
    static Node append(Node a, Node b) { //~ proved
        if (a == null) return b;
        a.next = append(a.next, b);
        return a;
    }

    //@ requires holds(a, ?s) ** holds(b, ?t); ensures holds(\result, \seq_concat(t, s));
    static Node appendSwapped(Node a, Node b) { //~ failed postcondition
        return append(a, b);
    }

    //@ requires holds(p, ?s); ensures holds(\result, \seq_concat(s, \seq_singleton(val)));
    static Node addLast(Node p, int val) { //~ proved
        if (p == null) return new Node(val, null);
        Node c = p;
        //@ loop_invariant part(p, c, ?front) ** holds(c, ?back) && c != null && s == \seq_concat(front, back);
        while (c.next != null) c = c.next;
        c.next = new Node(val, null);
        return p;
    }

    //@ requires holds(p, ?s); ensures holds(\result, \seq_concat(s, \seq_singleton(val)));
    static Node overwriteLast(Node p, int val) { //~ failed postcondition
        if (p == null) return new Node(val, null);
        Node c = p;
        //@ loop_invariant part(p, c, ?front) ** holds(c, ?back) && c != null && s == \seq_concat(front, back);
        while (c.next != null) c = c.next;
        c.val = val;
        return p;
    }

    //@ requires holds(p, ?s); ensures holds(p, s) ** holds(\result, s);
    static Node copy(Node p) { //~ proved
        return p == null ? null : new Node(p.val, copy(p.next));
    }

    //@ requires holds(p, ?s); ensures holds(p, s) ** holds(\result, s);
    static Node copyZeros(Node p) { //~ failed postcondition
        return p == null ? null : new Node(0, copyZeros(p.next));
    }

    //@ requires holds(p, ?s) && 0 <= i && i < s.length; ensures holds(p, s) && \result == (int) s[i];
    static int get(Node p, int i) { //~ proved
        return i == 0 ? p.val : get(p.next, i - 1);
    }

    //@ requires holds(p, ?s) && 0 <= i && i < s.length; ensures holds(p, s) && \result == (int) s[i];
    static int getHead(Node p, int i) { //~ failed postcondition
        return p.val;
    }

    //@ requires holds(p, ?s) && 0 <= index && index < s.length; ensures holds(p, s) && \result == (int) s[index];
    static int getByLoop(Node p, int index) { //~ proved
        Node c = p;
        /*@ loop_invariant part(p, c, ?front) ** holds(c, ?back)
          @     && s == \seq_concat(front, back) && front.length == i && i <= index;
          @*/
        for (int i = 0; i < index; i++) c = c.next;
        return c.val;
    }

    /*@ requires holds(p, ?s);
      @ ensures holds(p, s) && (\result <==> (\exists int i; 0 <= i && i < s.length; (int) s[i] == val));
      @*/
    static boolean containsOnlyHead(Node p, int val) { //~ failed postcondition
        return p != null && p.val == val;
    }

    /*@ requires holds(p, ?s);
      @ ensures holds(p, s) && (\result || (\forall int i; 0 <= i && i < s.length; (int) s[i] != val));
      @*/
    static boolean contains(Node p, int val) { //~ proved
        return p != null && (p.val == val || contains(p.next, val));
    }

    //@ requires holds(p, ?s); ensures holds(\result, ?t) && t.length == s.length;
    static Node reverse(Node p) { //~ proved
        Node done = null;
        //@ loop_invariant holds(done, ?a) ** holds(p, ?b) && a.length + b.length == s.length;
        while (p != null) {
            Node rest = p.next;
            p.next = done;
            done = p;
            p = rest;
        }
        return done;
    }

    //@ requires holds(p, ?s); ensures holds(\result, s);
    static Node reverseKeepsOrder(Node p) { //~ failed postcondition
        return reverse(p);
    }

    //@ requires tree(t, ?s) ** holds(rest, ?u); ensures tree(t, s) ** holds(\result, \seq_concat(s, u));
    static Node flatten(Tree t, Node rest) { //~ proved
        return t == null ? rest : flatten(t.left, new Node(t.key, flatten(t.right, rest)));
    }

    //@ requires tree(t, ?s) ** holds(rest, ?u); ensures tree(t, s) ** holds(\result, \seq_concat(s, u));
    static Node flattenInPreorder(Tree t, Node rest) { //~ failed postcondition
        return t == null ? rest : new Node(t.key, flatten(t.left, flatten(t.right, rest)));
    }

    //@ requires tree(t, ?s); ensures tree(\result, s);
    static Tree rotateRight(Tree t) { //~ proved
        if (t == null || t.left == null) return t;
        Tree top = t.left;
        t.left = top.right;
        top.right = t;
        return top;
    }

    //@ requires tree(t, ?s); ensures tree(t, s);
    static void swapChildren(Tree t) { //~ failed postcondition
        if (t == null) return;
        Tree left = t.left;
        t.left = t.right;
        t.right = left;
    }
}
