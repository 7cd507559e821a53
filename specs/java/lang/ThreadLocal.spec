package java.lang;

import java.util.function.Supplier;

/** Making the initial value, on the first `get`, is no change. */
public class ThreadLocal<T> {
    //@ ghost final boolean hasSupplier;
    //@ public ghost boolean isSet;
    //@ public ghost T theValue;

    //@ ensures !isSet && !hasSupplier; assignable \nothing; guarantees nothrow; calls \nothing;
    public ThreadLocal();

    /*@ ensures \result != null && \fresh(\result) && !\result.isSet;
      @ signals (NullPointerException) supplier == null;
      @ assignable \nothing; guarantees strong; calls \nothing;
      @*/
    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier);

    /*@ ensures isSet ==> \result == theValue;
      @ signals_only RuntimeException, Error; signals (Throwable) hasSupplier && !isSet;
      @ assignable \nothing; guarantees strong;
      @ calls this.initialValue, \held(this).get;
      @*/
    public T get();

    /*@ ensures isSet && theValue == value;
      @ assignable isSet, theValue; guarantees nothrow; calls \nothing;
      @*/
    public void set(T value);

    /*@ ensures !isSet && theValue == null;
      @ assignable isSet, theValue; guarantees nothrow; calls \nothing;
      @*/
    public void remove();
}
