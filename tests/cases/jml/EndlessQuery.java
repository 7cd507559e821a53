// Outside its precondition a query need not end, and its body is then no equation.
final class EndlessQuery {
    int n;
    //@ invariant depth(n) >= 0 || n < 0;

    /*@ normal_behavior
      @ requires x >= 0;
      @ decreases x;
      @ ensures \result == 0;
      @*/
    /*@ pure @*/ int depth(int x) { return x < 0 ? depth(x) ^ 1 : x == 0 ? 0 : depth(x - 1); } //~ proved

    /*@ helper @*/ EndlessQuery() {}

    //@ ensures n != -1;
    void outside() {} //~ failed postcondition

    //@ ensures depth(3) == 0;
    void within() {} //~ proved
}
