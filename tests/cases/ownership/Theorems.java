// False lemmas and invariants of predicates, each beside a true one.
class Node {
    int val;
    Node next;
}

class Special extends Node {
    int extra;
}

class Real {
    double val;
}

class Theorems {
    /*@ predicate list(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** list(q, n - 1) inv n >= 0; //~ proved
      @ predicate lseg(Node p, Node r, int n) = p == r && n == 0 || p::Node(_, ?q) ** lseg(q, r, n - 1);
      @ predicate acyclic(Node p, Node r) = p == r || p::Node(_, ?q) ** acyclic(q, r) && p != r;
      @ predicate even(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** odd(q, n - 1) inv n % 2 == 0 && n >= 0; //~ proved
      @ predicate odd(Node p, int n) = p::Node(_, ?q) ** even(q, n - 1) inv n % 2 == 1; //~ proved
      @ predicate ping(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** pong(q, n) inv n == 0; //~ failed lemma
      @ predicate pong(Node p, int n) = p::Node(_, ?q) ** ping(q, n - 1) inv n == 0; //~ failed lemma
      @ predicate short9(Node p, int n) = p == null && n == 0 || p::Node(_, ?q) ** short9(q, n - 1) inv n < 9; //~ failed lemma
      @ predicate small(byte b) = emp inv b < 128; //~ failed lemma
      @ predicate special(Special s) = emp inv s == null || s instanceof Special;
      @ predicate zero(Real r) = r.val |-> ?v && v == 0.0;
      @ predicate stutter(Node p, int n) = p == null && n == 0 || stutter(p, n - 1);
      @
      @ lemma join(Node a, Node b, Node c, int n, int m): lseg(a, b, n) ** lseg(b, c, m) |- lseg(a, c, n + m); //~ proved
      @ lemma joinAcyclic(Node a, Node b, Node c): acyclic(a, b) ** acyclic(b, c) |- acyclic(a, c); //~ failed lemma
      @ lemma joinToEnd(Node a, Node b): acyclic(a, b) ** acyclic(b, null) |- acyclic(a, null); //~ proved
      @ lemma cut(Node a, Node c, int n, int k): lseg(a, c, n) && 0 <= k && k <= n |- lseg(a, ?b, k) ** lseg(b, c, n - k); //~ proved
      @ lemma cutAnywhere(Node a, Node b, Node c, int n): lseg(a, c, n) |- lseg(a, b, _) ** lseg(b, c, _); //~ failed lemma
      @ lemma cutBeyond(Node a, Node c, int n, int k): lseg(a, c, n) && 0 <= k |- lseg(a, ?b, k) ** lseg(b, c, _); //~ failed lemma
      @ lemma twice(Node p, int n): list(p, n) |- list(p, n) ** list(p, n); //~ failed lemma
      @ lemma leftOver(Node p, int n): list(p, n) |- emp; //~ failed lemma
      @ lemma backwards(Node a, Node b, int n): lseg(a, b, n) |- lseg(b, a, n); //~ failed lemma
      @ lemma parity(Node p, int n): list(p, n) |- even(p, n) || odd(p, n); //~ proved
      @ lemma allEven(Node p, int n): list(p, n) |- even(p, _); //~ failed lemma
      @ lemma bounded(Node p, int n): list(p, n) |- list(p, n) && n <= Integer.MAX_VALUE; //~ failed lemma
      @ lemma belowTwenty(Node p, int n): list(p, n) |- list(p, n) && n < 20; //~ failed lemma
      @ lemma hen(Node p, int n): list(p, n) |- lseg(p, p, n); //~ failed lemma
      @ lemma egg(Node p, int n): list(p, n) |- lseg(p, p, n); //~ failed lemma
      @ lemma sameWitness(Node p, Node q): p::Node(_, _) ** q::Node(_, _) |- p::Node(?v, _) ** q::Node(v, _); //~ failed lemma
      @ lemma premiseBinds(Node p): p::Node(?v, _) |- p::Node(v + 1, _); //~ failed lemma
      @ lemma gainsField(Special s): s::Node(_, _) |- s::Special(_, _, _); //~ failed lemma
      @ lemma signOfZero(Real r): zero(r) |- r.val |-> 0.0; //~ failed lemma
      @ lemma stutterStays(Node p, int n): stutter(p, n) |- n == 0; //~ failed lemma
      @*/

    //@ requires ping(p, ?n); ensures n == 0;
    static void usesMutualInvariant(Node p) {} //~ failed postcondition

    //@ requires short9(p, ?n); ensures n < 9;
    static void usesFalseInvariant(Node p) {} //~ failed postcondition

    //@ requires acyclic(a, b) ** acyclic(b, c); ensures acyclic(a, c);
    static void usesFalseLemma(Node a, Node b, Node c) {} //~ failed postcondition

    //@ requires r.val |-> _; ensures r.val |-> 0.0;
    static void storesNegativeZero(Real r) { r.val = -0.0; } //~ failed postcondition

    //@ requires r.val |-> _; ensures zero(r);
    static void negativeZeroEqualsZero(Real r) { r.val = -0.0; } //~ proved

    //@ requires zero(r); ensures \result > 0;
    static double reciprocal(Real r) { return 1 / r.val; } //~ failed postcondition

    //@ requires emp; ensures small(200) && false;
    static void rangeOfParameter() {} //~ failed postcondition

    //@ requires even(p, 3);
    static void impossibleLength(Node p) {} //~ failed vacuous

    //@ requires p::Node(_, _) ** list(p, _);
    static void impossibleOverlap(Node p) {} //~ failed vacuous
}
