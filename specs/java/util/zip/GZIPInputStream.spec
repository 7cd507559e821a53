package java.util.zip;

import java.io.IOException;
import java.io.InputStream;

public class GZIPInputStream extends InflaterInputStream {
    // It reads a header, so it can throw while `in` is still the caller's to close.
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable in.consumed, in.theRoot.consumed; guarantees basic;
      @*/
    public GZIPInputStream(InputStream in) throws IOException;
}
