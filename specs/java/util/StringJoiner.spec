package java.util;

public final class StringJoiner {
    /** Stands for the parts so far. */
    //@ public ghost int written;

    /*@ signals (RuntimeException) !(separator instanceof String);
      @ assignable \nothing; guarantees strong; calls separator.toString; retains \nothing;
      @*/
    public StringJoiner(CharSequence separator);

    /*@ signals (RuntimeException) true; assignable \nothing; guarantees strong;
      @ calls each.toString; retains \nothing;
      @ covers "new length";
      @*/
    private static void examine(Object each);

    //@ ensures \result != null; assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "toString";
    private String join();

    /*@ ensures \result == this; signals (RuntimeException) true;
      @ assignable written; guarantees strong; calls each.toString; retains \nothing;
      @ covers "add setEmptyValue";
      @*/
    private StringJoiner extend(Object each);
}
