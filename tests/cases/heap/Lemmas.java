// Each form of lemma is proved, and then applied with no hint.
class Node {
    int val;
    Node prev;
    Node next;
}

class Tree {
    Tree left;
    Tree right;
}

class Lemmas {
    /*@ predicate dll(Node p, Node back, Node last, Node end, int n) = p == end && last == back && n == 0
      @     || p::Node(_, back, ?q) ** dll(q, p, last, end, n - 1)
      @     inv n >= 0;
      @ lemma fromBack(Node p, Node back, Node last, Node end, int n): //~ proved
      @     dll(p, back, last, end, n) && n > 0 |- dll(p, back, ?before, last, n - 1) ** last::Node(_, before, end);
      @
      @ predicate tree(Tree t, int size, int height) = t == null && size == 0 && height == 0
      @     || t::Tree(?l, ?r) ** tree(l, ?a, ?g) ** tree(r, ?b, ?h)
      @        && size == a + b + 1 && height == 1 + (g > h ? g : h)
      @     inv size >= 0 && height >= 0;
      @ lemma low(Tree t, int s, int h): tree(t, s, h) |- tree(t, s, h) && h <= s; //~ proved
      @ lemma lower(Tree t, int s, int h): tree(t, s, h) |- tree(t, s, h) && h < s; //~ failed lemma
      @
      @ predicate even(Node p) = p == null || p::Node(_, _, ?q) ** odd(q);
      @ predicate odd(Node p) = p::Node(_, _, ?q) ** even(q);
      @ predicate any(Node p) = p == null || p::Node(_, _, ?q) ** any(q);
      @ lemma parity(Node p): any(p) |- even(p) || odd(p); //~ proved
      @ lemma forget(Node p): even(p) |- any(p); //~ proved
      @ lemma alwaysEven(Node p): any(p) |- even(p); //~ failed lemma
      @
      @ // An induction that used its own conclusion to meet its premise would prove this.
      @ lemma circular(Node p, int k): any(p) && k >= 0 |- any(p) && k > 0; //~ failed lemma
      @ lemma dropsHeap(Node p): any(p) |- emp; //~ failed lemma
      @*/

    /*@ requires dll(head, null, tail, null, ?n) && n > 1;
      @ ensures  dll(head, null, \result, null, n - 1);
      @*/
    static Node removeLast(Node head, Node tail) { //~ proved
        Node before = tail.prev;
        before.next = null;
        return before;
    }

    /*@ requires dll(head, null, tail, null, ?n) && n > 0;
      @ ensures  dll(head, null, \result, null, n - 1);
      @*/
    static Node removeLastOfOne(Node head, Node tail) { //~ failed exception
        Node before = tail.prev;
        before.next = null;
        return before;
    }

    /*@ requires tree(t, ?s, ?h) && s < 10;
      @ ensures  tree(t, s, ?g) && g < 10;
      @*/
    static void shallow(Tree t) { //~ proved
    }

    /*@ requires tree(t, ?s, ?h) && s < 10;
      @ ensures  tree(t, s, ?g) && g < 9;
      @*/
    static void shallower(Tree t) { //~ failed postcondition
    }

    /*@ requires any(p);
      @ ensures  even(p) || odd(p);
      @*/
    static void classify(Node p) { //~ proved
    }
}
