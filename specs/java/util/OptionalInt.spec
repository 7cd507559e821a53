package java.util;

//@ immutable
public final class OptionalInt {
    //@ ghost final boolean hasValue;

    private OptionalInt();

    //@ ensures \result == hasValue; guarantees nothrow; strictly_pure
    public boolean isPresent();

    //@ ensures \result == !hasValue; guarantees nothrow; strictly_pure
    public boolean isEmpty();

    //@ ensures hasValue; signals (NoSuchElementException) !hasValue; guarantees strong; pure
    public int getAsInt();

    //@ guarantees nothrow; strictly_pure
    public int orElse(int fallback);
}
