package java.io;

public class ObjectOutputStream extends OutputStream {
    /** It stays open if the last flush throws. */
    //@ ghost final wrapped_on_return OutputStream theTarget;

    // It writes a header, so it can throw while `out` is still the caller's to close.
    /*@ ensures theTarget == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable out.written, out.theRoot.written; guarantees basic;
      @ calls this.writeStreamHeader, out.write, \held(out).{write, flush};
      @*/
    public ObjectOutputStream(OutputStream out) throws IOException;

    public void write(int octet) throws IOException;

    // It runs the code of the classes that it writes, so it is unknown code.
    public final void writeObject(Object value) throws IOException;
}
