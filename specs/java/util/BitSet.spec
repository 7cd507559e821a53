package java.util;

import java.io.Serializable;

public class BitSet implements Cloneable, Serializable {
    /** Stands for its contents. */
    //@ ghost int theBits;

    //@ assignable \nothing; guarantees nothrow;
    public BitSet();

    //@ signals (NegativeArraySizeException) capacity < 0; assignable \nothing; guarantees strong;
    public BitSet(int capacity);

    //@ ensures index >= 0; signals (IndexOutOfBoundsException) index < 0; guarantees strong; pure
    public boolean get(int index);

    /*@ ensures index >= 0;
      @ signals (IndexOutOfBoundsException) index < 0;
      @ assignable theBits; guarantees strong;
      @*/
    public void set(int index);

    /*@ ensures index >= 0;
      @ signals (IndexOutOfBoundsException) index < 0;
      @ assignable theBits; guarantees strong;
      @*/
    public void set(int index, boolean value);

    /*@ ensures index >= 0;
      @ signals (IndexOutOfBoundsException) index < 0;
      @ assignable theBits; guarantees strong;
      @*/
    public void clear(int index);

    /*@ ensures index >= 0;
      @ signals (IndexOutOfBoundsException) index < 0;
      @ assignable theBits; guarantees strong;
      @*/
    public void flip(int index);

    /*@ ensures \result == -1 || \result >= index;
      @ signals (IndexOutOfBoundsException) index < 0;
      @ guarantees strong; pure
      @*/
    public int nextSetBit(int index);

    //@ guarantees nothrow; strictly_pure
    public int cardinality();

    //@ assignable theBits; guarantees nothrow;
    public void clear();
}
