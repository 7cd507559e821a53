package java.security;

import java.io.FilterOutputStream;
import java.io.OutputStream;

public class DigestOutputStream extends FilterOutputStream {
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public DigestOutputStream(OutputStream out, MessageDigest digest);

    /** A null digest is noticed only in use. */
    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void write(Void unused);
}
