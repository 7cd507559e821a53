package java.nio;

public abstract class Buffer {
    /** Stands for its position, limit and mark. */
    //@ public ghost int theWindow;

    long address; // of a direct buffer; libraries ask Unsafe for its offset

    private Buffer();

    //@ ensures \result >= 0; guarantees nothrow; strictly_pure
    public final int capacity();

    //@ ensures \result >= 0; guarantees nothrow; strictly_pure
    public final int position();

    //@ ensures \result >= 0; guarantees nothrow; strictly_pure
    public final int limit();

    //@ ensures \result >= 0; guarantees nothrow; strictly_pure
    public final int remaining();

    //@ guarantees nothrow; strictly_pure
    public final boolean hasRemaining();

    //@ ensures \result == this; assignable theWindow; guarantees nothrow;
    public Buffer flip();

    //@ ensures \result == this; assignable theWindow; guarantees nothrow;
    public Buffer clear();

    //@ ensures \result == this; assignable theWindow; guarantees nothrow;
    public Buffer rewind();

    /*@ ensures \result == this;
      @ signals_only IllegalArgumentException; assignable theWindow; guarantees strong;
      @*/
    public Buffer position(int index);

    /*@ ensures \result == this;
      @ signals_only IllegalArgumentException; assignable theWindow; guarantees strong;
      @*/
    public Buffer limit(int index);
}
