package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

public class DeflaterOutputStream extends FilterOutputStream {
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public DeflaterOutputStream(OutputStream out) { super(java.util.Objects.requireNonNull(out)); }

    //@ signals_only IOException; assignable written, theRoot.written; guarantees basic;
    public void finish() throws IOException;

    public void write(int octet) throws IOException;
    public void write(byte[] octets, int offset, int count) throws IOException;
    public void close() throws IOException;
}
