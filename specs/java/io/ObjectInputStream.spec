package java.io;

public class ObjectInputStream extends InputStream {
    //@ ghost final wrapped InputStream theSource;

    // It reads a header, so it can throw while `in` is still the caller's to close.
    /*@ ensures theSource == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable in.consumed, in.theRoot.consumed; guarantees basic;
      @ calls this.{readStreamHeader, readShort}, in.read, \held(in).{read, available};
      @*/
    public ObjectInputStream(InputStream in) throws IOException;

    public int read() throws IOException;

    // It runs the code of the classes that it reads, so it is unknown code.
    public final Object readObject() throws IOException, ClassNotFoundException;
}
