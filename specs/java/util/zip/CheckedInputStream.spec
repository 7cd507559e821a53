package java.util.zip;

import java.io.FilterInputStream;
import java.io.InputStream;

public class CheckedInputStream extends FilterInputStream {
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public CheckedInputStream(InputStream in, Checksum sum);

    /** A null checksum is noticed only in use. */
    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void read(Void unused);

    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void skip(Void unused);
}
