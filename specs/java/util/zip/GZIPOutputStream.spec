package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;

public class GZIPOutputStream extends DeflaterOutputStream {
    // It writes a header, so it can throw while `out` is still the caller's to close.
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable out.written, out.theRoot.written; guarantees basic;
      @*/
    public GZIPOutputStream(OutputStream out) throws IOException;
}
