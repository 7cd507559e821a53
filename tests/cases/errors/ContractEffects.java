// A contract changes nothing, and code does not see what only contracts declare.
class ContractEffects {
    int count;
    //@ ghost int calls;
    //@ model int twice;
    //@ represents twice = 2 * count;
    //@ represents twice = count + count; //~ error represented twice
    //@ represents count = 1; //~ error needs a model field

    int next() { return count++; }

    //@ requires count = 1; //~ error write '=='
    void assigns() {}

    //@ ensures count++ > 0; //~ error cannot change a variable
    void increments() {}

    //@ ensures next() > 0; //~ error not marked 'pure'
    void callsImpure() {}

    void setsRealField() {
        //@ set count = 1; //~ error only a ghost variable
    }

    void setsModelField() {
        //@ set twice = 2; //~ error only a ghost variable
    }

    //@ requires count |-> ?n;
    void setsBinder() {
        //@ set n = 2; //~ error only a ghost variable
    }

    void setsWrongType() {
        //@ set calls = true; //~ error expected an integer
    }

    int readsGhostField() {
        return calls; //~ warning unknown name 'calls'
    }

    //@ requires count |-> ?n;
    int readsBinder() {
        return n; //~ warning unknown name 'n'
    }
}
