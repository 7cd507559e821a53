package java.lang;

public abstract class Record {
    protected Record() { }

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    public abstract boolean equals(Object other);

    //@ signals_only RuntimeException, Error; guarantees strong; pure callback
    public abstract int hashCode();

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    public abstract String toString();
}
