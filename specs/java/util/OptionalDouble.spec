package java.util;

//@ immutable
public final class OptionalDouble {
    //@ ghost final boolean hasValue;

    private OptionalDouble();

    //@ ensures \result == hasValue; guarantees nothrow; strictly_pure
    public boolean isPresent();

    //@ ensures \result == !hasValue; guarantees nothrow; strictly_pure
    public boolean isEmpty();

    //@ ensures hasValue; signals (NoSuchElementException) !hasValue; guarantees strong; pure
    public double getAsDouble();

    //@ guarantees nothrow; strictly_pure
    public double orElse(double fallback);
}
