package java.io;

public abstract class Writer implements Appendable, Closeable, Flushable {
    /** The innermost writer under it, or itself; and the innermost stream under that, if any. */
    //@ public ghost final Writer theRoot;
    //@ public ghost final OutputStream theStream;

    /** What `getBuffer` gives, if it is a StringWriter. It changes with `written`. */
    //@ ghost final StringBuffer theBuffer;

    /** Stands for all that has been done to the writer. */
    //@ public ghost int written;

    protected Object lock;

    //@ assignable \nothing; guarantees nothrow;
    protected Writer() { lock = this; }

    protected Writer(Object lock) {
        if (lock == null) throw new NullPointerException();
        this.lock = lock;
    }

    /*@ signals_only IOException; assignable written, theRoot.written, theStream.written;
      @ guarantees basic;
      @*/
    public void write(int unit) throws IOException { write(new char[] {(char) unit}, 0, 1); }

    /*@ signals (NullPointerException) text == null;
      @ assignable written, theRoot.written, theStream.written; guarantees basic;
      @*/
    public void write(String text) throws IOException { write(text, 0, text.length()); }

    /*@ signals (NullPointerException) units == null;
      @ assignable written, theRoot.written, theStream.written; guarantees basic;
      @*/
    public void write(char[] units) throws IOException { write(units, 0, units.length); }

    /*@ signals (NullPointerException) text == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= text.length() - count);
      @ assignable written, theRoot.written, theStream.written; guarantees basic;
      @*/
    public void write(String text, int offset, int count) throws IOException {
        write(text.substring(offset, offset + count).toCharArray(), 0, count);
    }

    /*@ signals (NullPointerException) units == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= units.length - count);
      @ assignable written, theRoot.written, theStream.written; guarantees basic;
      @*/
    public abstract void write(char[] units, int offset, int count) throws IOException;

    /*@ ensures \result == this;
      @ assignable written, theRoot.written, theStream.written; guarantees basic;
      @*/
    public Writer append(char unit) throws IOException {
        write(unit);
        return this;
    }

    /*@ ensures \result == this;
      @ signals_only IOException, RuntimeException, Error;
      @ signals (Throwable e) e instanceof IOException || text != null && !(text instanceof String);
      @ assignable written, theRoot.written, theStream.written; guarantees basic; callback
      @ calls text.{subSequence, toString}, this.*, \held(this).{write, flush}; retains \nothing;
      @*/
    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    /*@ ensures \result == this;
      @ signals_only IOException, RuntimeException, Error;
      @ assignable written, theRoot.written, theStream.written; guarantees basic; callback
      @ calls text.{subSequence, toString}, this.*, \held(this).{write, flush}; retains \nothing;
      @*/
    public Writer append(CharSequence text, int begin, int end) throws IOException;

    /*@ signals_only IOException; assignable written, theRoot.written, theStream.written;
      @ guarantees basic;
      @*/
    public abstract void flush() throws IOException;

    /*@ signals_only IOException; assignable written, theRoot.written, theStream.written;
      @ guarantees basic;
      @*/
    public abstract void close() throws IOException;
}
