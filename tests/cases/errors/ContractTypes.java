// Clauses whose parts have the wrong types or name nothing.
class ContractTypes {
    int count;
    int[] items;

    //@ requires n + 1; //~ error boolean
    void notBoolean(int n) {}

    //@ ensures \result == amount; //~ error unknown name 'amount'
    int unknownName(int value) { return value; }

    //@ decreases n > 0; //~ error expected an integer
    void booleanMeasure(int n) {}

    //@ requires \nonnullelements(count); //~ error expected an array
    void notAnArray() {}

    //@ ensures \fresh(count); //~ error expected an object
    void notAnObject() {}

    //@ requires \seq_empty == 0; //~ error cannot join
    void sequenceAndNumber() {}

    //@ requires \seq_concat(\seq_empty, count).length > 0; //~ error expected \seq
    void notASequence() {}

    //@ signals (String s) true; //~ error not an exception class
    void notAnException() {}

    //@ signals_only RuntimeException, Object; //~ error not an exception class
    void listsNoException() {}

    //@ assignable count + 1; //~ error expected a location
    void notALocation() {}

    //@ assignable count[*]; //~ error expected an array
    void elementsOfNumber() {}

    //@ assignable items[0..true]; //~ error expected an integer
    void booleanBound() {}

    //@ guarantees strong except cuont; //~ error cannot find the field 'cuont'
    void misspeltExemption() {}

    //@ guarantees strong except count;
    //@ guarantees relaxed; //~ error only guarantee
    void twoGuarantees() {}

    //@ requires (\forall int i; 0 <= i; i + 1); //~ error boolean
    void numberAsBody() {}

    //@ requires (\forall int i; i > 0) && i > 0; //~ error unknown name 'i'
    void boundVariableEscapes() {}
}
