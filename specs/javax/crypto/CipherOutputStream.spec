package javax.crypto;

import java.io.FilterOutputStream;
import java.io.OutputStream;

public class CipherOutputStream extends FilterOutputStream {
    /** It stays open if the last block cannot be made. */
    //@ ghost final wrapped_on_return OutputStream theSink;

    /*@ ensures this.out == out && theRoot == out.theRoot && theSink == out;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public CipherOutputStream(OutputStream out, Cipher cipher);

    /** A cipher that is null, or has not been set up, is noticed only in use. */
    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void write(Void unused);

    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void close(Void unused);
}
