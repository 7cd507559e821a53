package java.nio;

public abstract class ByteBuffer extends Buffer {
    /** Its contents, which slices and duplicates share. */
    //@ public ghost final byte[] theOctets;

    private ByteBuffer();

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \fresh(\result.theOctets);
      @ signals (IllegalArgumentException) capacity < 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public static ByteBuffer allocate(int capacity);

    /*@ ensures \result != null && \fresh(\result);
      @ ensures \result.theOctets == octets;
      @ signals (NullPointerException) octets == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public static ByteBuffer wrap(byte[] octets);

    /*@ ensures \result == theOctets && \result != null;
      @ signals_only UnsupportedOperationException; guarantees strong; pure
      @*/
    public final byte[] array();

    /*@ ensures \result == this;
      @ signals (NullPointerException) target == null;
      @ signals (BufferUnderflowException) true;
      @ assignable theWindow, target[*]; guarantees strong;
      @ retains \nothing;
      @*/
    public ByteBuffer get(byte[] target);

    /*@ ensures \result == this;
      @ signals_only RuntimeException; assignable theWindow, theOctets[*]; guarantees strong;
      @ retains \nothing;
      @*/
    public final ByteBuffer put(byte[] source);

    //@ ensures \result == this; assignable theWindow; guarantees nothrow;
    public ByteBuffer flip();

    //@ ensures \result == this; assignable theWindow; guarantees nothrow;
    public ByteBuffer clear();

    //@ ensures \result == this; assignable theWindow; guarantees nothrow;
    public ByteBuffer rewind();

    //@ signals_only BufferUnderflowException; assignable theWindow; guarantees strong;
    public abstract byte get();

    //@ signals_only BufferUnderflowException; assignable theWindow; guarantees strong;
    public abstract int getInt();

    //@ signals_only BufferUnderflowException; assignable theWindow; guarantees strong;
    public abstract long getLong();

    /*@ ensures \result == this;
      @ signals_only BufferOverflowException, UnsupportedOperationException;
      @ assignable theWindow, theOctets[*]; guarantees strong;
      @*/
    public abstract ByteBuffer put(byte value);

    /*@ ensures \result == this;
      @ signals_only BufferOverflowException, UnsupportedOperationException;
      @ assignable theWindow, theOctets[*]; guarantees strong;
      @*/
    public abstract ByteBuffer putInt(int value);

    /*@ ensures \result == this;
      @ signals_only BufferOverflowException, UnsupportedOperationException;
      @ assignable theWindow, theOctets[*]; guarantees strong;
      @*/
    public abstract ByteBuffer putLong(long value);
}
