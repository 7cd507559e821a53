package java.util.zip;

import java.io.IOException;
import java.io.InputStream;

public class ZipInputStream extends InflaterInputStream {
    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipInputStream(InputStream in);

    // A name in another encoding is an IllegalArgumentException.
    /*@ signals_only IOException, IllegalArgumentException; assignable consumed, theRoot.consumed;
      @ guarantees basic;
      @*/
    public ZipEntry getNextEntry() throws IOException;

    //@ signals_only IOException; assignable consumed, theRoot.consumed; guarantees basic;
    public void closeEntry() throws IOException;
}
