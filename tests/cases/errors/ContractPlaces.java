// Words that mean something only in certain clauses.
class ContractPlaces {
    int count;
    //@ invariant count >= \old(count); //~ error no earlier state

    //@ requires \result > 0; //~ error only in 'ensures' and 'exits'
    int resultTooEarly() { return 1; }

    //@ signals (Exception) \result > 0; //~ error only in 'ensures' and 'exits'
    int resultOfThrow() { return 1; }

    //@ ensures \result == 0; //~ error nothing is returned
    void resultOfVoid() {}

    //@ ensures \exception == null; //~ error only in 'signals' and 'exits'
    void exceptionOfReturn() {}

    //@ signals (Exception e) true;
    //@ signals (Error) e != null; //~ error unknown name 'e'
    void variableOfOtherClause() {}

    //@ ensures \flow == norm; //~ error only in 'exits'
    void flowOutsideExits() {}

    //@ requires \index == 0; //~ error there is no loop
    void indexWithoutLoop() {}

    //@ exits \flow == break; //~ error a method cannot end in 'break'
    void methodBreaks() {}

    //@ exits \flow <: String; //~ error not an exception class
    void flowOfString() {}

    //@ exits \flow <: Exception - count; //~ error after '-'
    void subtractsField() {}

    //@ exits \flow == 0; //~ error expected a flow
    void flowOfNumber() {}

    //@ requires count > 0; //~ error no 'this'
    static void fieldWithoutObject() {}

    void misspeltLabel() {
        outer: while (true) {
            //@ breaks (outre) true; //~ error outre
            { break outer; }
        }
    }

    int resultOfBlock() {
        //@ ensures \result == 1; //~ error only in 'returns' and 'exits'
        { return 1; }
    }
}
