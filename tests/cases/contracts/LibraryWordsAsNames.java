// The words that describe library code are still free as names, and in comments that are no contracts.
//@version 2
//@calls nobody
class LibraryWordsAsNames {
    //@ ghost int calls;
    Object version;
    boolean immutable;

    /*@ requires version instanceof String && adds > 0 && replaces == adds;
      @ requires \forall int retains; 0 <= retains < adds; immutable;
      @ ensures calls == \old(calls) + replaces && immutable;
      @ assignable calls;
      @*/
    void count(int adds, int replaces) { //~ proved
        //@ set calls = calls + adds;
    }

    //@ ensures calls == \old(calls) + replaces;
    //@ assignable calls;
    void miscount(int adds, int replaces) { //~ failed postcondition
        //@ set calls = calls + adds;
    }
}
