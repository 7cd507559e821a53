package javax.crypto;

import java.io.FilterInputStream;
import java.io.InputStream;

public class CipherInputStream extends FilterInputStream {
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public CipherInputStream(InputStream in, Cipher cipher);

    /** A cipher that is null, or has not been set up, is noticed only in use. */
    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void read(Void unused);

    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void close(Void unused);
}
