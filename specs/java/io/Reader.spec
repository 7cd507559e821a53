package java.io;

public abstract class Reader implements Closeable {
    /** The innermost reader under it, or itself; and the innermost stream under that, if any. */
    //@ public ghost final Reader theRoot;
    //@ public ghost final InputStream theStream;

    /** Stands for all that has been done to the reader. */
    //@ public ghost int consumed;

    protected Object lock;

    //@ assignable \nothing; guarantees nothrow;
    protected Reader() { lock = this; }

    protected Reader(Object lock) {
        if (lock == null) throw new NullPointerException();
        this.lock = lock;
    }

    /*@ ensures -1 <= \result <= 65535;
      @ assignable consumed, theRoot.consumed, theStream.consumed; guarantees basic;
      @*/
    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    /*@ ensures -1 <= \result <= units.length;
      @ signals (NullPointerException) units == null;
      @ assignable consumed, theRoot.consumed, theStream.consumed, units[*]; guarantees basic;
      @*/
    public int read(char[] units) throws IOException { return read(units, 0, units.length); }

    /*@ ensures \result == -1 || 0 <= \result <= count || count < 0;
      @ signals (NullPointerException) units == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= units.length - count);
      @ assignable consumed, theRoot.consumed, theStream.consumed,
      @     units[offset .. offset + count - 1]; guarantees basic;
      @*/
    public abstract int read(char[] units, int offset, int count) throws IOException;

    /*@ signals (IllegalArgumentException) count < 0;
      @ assignable consumed, theRoot.consumed, theStream.consumed; guarantees basic;
      @*/
    public long skip(long count) throws IOException;

    /*@ signals_only IOException; assignable consumed, theRoot.consumed, theStream.consumed;
      @ guarantees basic;
      @*/
    public boolean ready() throws IOException;

    /*@ signals_only IOException; assignable consumed, theRoot.consumed, theStream.consumed;
      @ guarantees basic;
      @*/
    public abstract void close() throws IOException;
}
