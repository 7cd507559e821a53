package java.lang;

public interface CharSequence {
    //@ ensures \result >= 0; signals_only RuntimeException, Error; guarantees strong; pure callback
    int length();

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    char charAt(int index);

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    CharSequence subSequence(int begin, int end);

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    String toString();

    default boolean isEmpty() { return length() == 0; }
}
