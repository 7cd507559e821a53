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

    //@ signals (UnsupportedOperationException) true; assignable \nothing; guarantees strong;
    //@ covers "arrayOffset hasArray isDirect order()";
    private void ask();

    /*@ signals (RuntimeException) true; assignable theWindow, theOctets[*]; guarantees strong;
      @ retains \nothing;
      @ covers "compact put(byte[],int,int) put(int,byte) putShort putChar putInt putLong",
      @     "putFloat putDouble";
      @*/
    private void store();

    //@ signals (RuntimeException) true; assignable theWindow; guarantees strong;
    //@ covers "get(int) getShort getChar getInt getLong getFloat getDouble";
    private void fetch();

    /*@ ensures \result == this; signals_only RuntimeException;
      @ assignable theWindow, theOctets[*], source.theWindow; guarantees strong; retains \nothing;
      @*/
    public ByteBuffer put(ByteBuffer source);
}
