package java.security;

import java.io.FilterInputStream;
import java.io.InputStream;

public class DigestInputStream extends FilterInputStream {
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public DigestInputStream(InputStream in, MessageDigest digest);

    /** A null digest is noticed only in use. */
    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void read(Void unused);
}
