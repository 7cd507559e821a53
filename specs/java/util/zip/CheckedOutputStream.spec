package java.util.zip;

import java.io.FilterOutputStream;
import java.io.OutputStream;

public class CheckedOutputStream extends FilterOutputStream {
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public CheckedOutputStream(OutputStream out, Checksum sum);

    /** A null checksum is noticed only in use. */
    //@ signals_only RuntimeException; assignable \nothing; calls \nothing; hidden_step
    private void write(Void unused);
}
