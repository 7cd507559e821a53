// Assertions that own the heap in places or ways that have no meaning.
class Ownership {
    static class Link { int value; Link next; }

    int low;
    int high;
    //@ model int width;

    //@ predicate cell(Link l) = l::Link(_, _);
    //@ predicate twoCells(Link a, Link b) = cell(a) ** cell(b);

    //@ requires low |-> _ && high |-> _; //~ error join them with '**'
    void twoOwners() {}

    //@ requires twoCells(a, b) && (low > 0 ==> high |-> _); //~ error join them with '**'
    void twoOwnersWithin(Link a, Link b) {}

    //@ requires !(low |-> 1); //~ error cannot be negated
    void negated() {}

    //@ requires cell(l) ==> low > 0; //~ error predicate 'cell' cannot be negated
    void leftOfImplication(Link l) {}

    //@ requires (\forall Link l; l::Link(_, _)); //~ error quantified
    void quantified() {}

    //@ requires n |-> 1; //~ error only a field
    void ownsParameter(int n) {}

    //@ requires a[0] |-> 1; //~ error only a field
    void ownsElement(int[] a) {}

    //@ requires a[*] |-> 0; //~ error only '_'
    void matchesElements(int[] a) {}

    //@ requires width |-> _; //~ error cannot be owned
    void ownsModelField() {}

    //@ requires low |-> true; //~ error expected an integer
    void patternOfWrongType() {}

    //@ requires l.next |-> "end"; //~ error String
    void patternOfWrongClass(Link l) {}

    //@ requires l::Link(_); //~ error has 2 fields, but 1 is given
    void tooFewPatterns(Link l) {}

    //@ requires s::Link(_, _); //~ error expected Ownership.Link
    void unrelatedClass(String s) {}

    //@ requires cell(l, 1); //~ error takes 1 argument, but 2 are given
    void tooManyArguments(Link l) {}

    //@ requires low |-> ?x + 1; //~ error must be a whole pattern
    void partOfPattern() {}

    //@ requires low == _; //~ error must be a whole pattern
    void wildcardAsValue() {}

    //@ requires low |-> ?x ** high |-> ?x; //~ error bound already
    void boundTwice() {}

    //@ requires low |-> ?x || high |-> x; //~ error unknown name 'x'
    void boundInOtherAlternative() {}

    //@ requires low |-> _;
    //@ ensures low |-> ?x;
    //@ signals (Exception) low |-> x; //~ error unknown name 'x'
    void boundInOtherKindOfClause() {}

    //@ requires low |-> ?x;
    //@ also requires high |-> x; //~ error unknown name 'x'
    void boundInOtherCase() {}

    void assumesOwnership() {
        //@ assume low |-> 1; //~ error 'assume' cannot own
    }
}
