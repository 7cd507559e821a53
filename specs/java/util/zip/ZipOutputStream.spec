package java.util.zip;

import java.io.IOException;
import java.io.OutputStream;

public class ZipOutputStream extends DeflaterOutputStream {
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public ZipOutputStream(OutputStream out);

    /*@ signals_only IOException, RuntimeException;
      @ assignable ((OutputStream) this).written, theRoot.written, entry.theDetails;
      @ guarantees basic;
      @*/
    public void putNextEntry(ZipEntry entry) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public void closeEntry() throws IOException;
}
