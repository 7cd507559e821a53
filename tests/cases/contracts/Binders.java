// Where a `?x` can be named, and what it names there.
class Binders {
    static class Cell { int value; }
    static class Tagged extends Cell { static int made; boolean tag; /*@ ghost int seen; @*/ }

    int x;

    //@ predicate positive(int n) = n == 1 || n > 1 && positive(n - 1);

    /*@ requires c == null || c.value |-> ?v;
      @ ensures c == null || c.value |-> v;
      @*/
    static void outlivesAlternative(Cell c) {} //~ proved

    /*@ requires c == null || c.value |-> ?v;
      @ ensures c == null || c.value |-> v;
      @*/
    static void changesInAlternative(Cell c) { if (c != null) c.value = 0; } //~ failed postcondition

    /*@ requires first && a.value |-> ?v || !first && b.value |-> ?v;
      @ ensures \result == v;
      @*/
    static int sharedByAlternatives(boolean first, Cell a, Cell b) { //~ proved
        return first ? a.value : b.value;
    }

    /*@ requires first && a.value |-> ?v || !first && b.value |-> ?v;
      @ ensures \result == v;
      @*/
    static int wrongAlternative(boolean first, Cell a, Cell b) { //~ failed postcondition
        return first ? a.value : 0;
    }

    // The code's `x` is the field, and its `v` is the local.
    /*@ requires this.x |-> _ ** c.value |-> ?x ** d.value |-> ?v;
      @ ensures this.x |-> 7;
      @*/
    void hiddenFromCode(Cell c, Cell d) { //~ proved
        int v = 7;
        x = v;
        //@ assert c.value |-> x;
    }

    //@ requires this.x |-> _ ** c.value |-> ?x;
    void seenByAnnotations(Cell c) { //~ failed assertion
        x = 7;
        //@ assert x == 7;
    }

    /*@ requires c.value |-> ?v;
      @ {| requires up; ensures c.value |-> 1; also requires !up; ensures c.value |-> v; |}
      @*/
    static void sharedByCases(Cell c, boolean up) { if (up) c.value = 1; } //~ proved

    /*@ requires c.value |-> ?v;
      @ {| requires up; ensures c.value |-> 1; also requires !up; ensures c.value |-> v; |}
      @*/
    static void secondCaseBroken(Cell c, boolean up) { c.value = 1; } //~ failed postcondition

    /*@ requires c.value |-> _;
      @ ensures c.value |-> ?w;
      @ ensures w > 0;
      @*/
    static void laterClause(Cell c) { c.value = 1; } //~ proved

    /*@ requires c.value |-> _;
      @ ensures c.value |-> ?w;
      @ ensures w > 0;
      @*/
    static void laterClauseBroken(Cell c) { c.value = 0; } //~ failed postcondition

    /*@ requires t::Tagged(?v, _);
      @ ensures t::Tagged(v, true);
      @*/
    static void inheritedFieldsFirst(Tagged t) { t.tag = true; } //~ proved

    /*@ requires t::Cell(?v);
      @ ensures t::Cell(v);
      @*/
    static void ownsOnlyNamedClass(Tagged t) { t.tag = true; } //~ failed permission

    /*@ requires c.value |-> ?v && positive(v) && emp;
      @ ensures \result > 0;
      @*/
    static int conjoinedWithNonOwner(Cell c) { return c.value; } //~ proved

    /*@ requires c.value |-> ?v && positive(v) && emp;
      @ ensures \result > 1;
      @*/
    static int claimsMoreThanNonOwner(Cell c) { return c.value; } //~ failed postcondition
}
