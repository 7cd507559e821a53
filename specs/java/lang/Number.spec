package java.lang;

import java.io.Serializable;

public abstract class Number implements Serializable {
    public Number() { }

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    public abstract int intValue();

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    public abstract long longValue();

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    public abstract float floatValue();

    //@ assignable \nothing; signals_only RuntimeException, Error; guarantees strong; callback
    public abstract double doubleValue();

    public byte byteValue() { return (byte) intValue(); }
    public short shortValue() { return (short) intValue(); }
}
