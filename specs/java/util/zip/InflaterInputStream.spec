package java.util.zip;

import java.io.FilterInputStream;
import java.io.InputStream;

public class InflaterInputStream extends FilterInputStream {
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public InflaterInputStream(InputStream in);
}
