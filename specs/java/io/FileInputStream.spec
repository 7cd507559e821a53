package java.io;

import java.nio.channels.FileChannel;

public class FileInputStream extends InputStream {
    //@ ghost final wrapped FileChannel theChannel;

    /*@ ensures theRoot == this && path != null;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileInputStream(String path) throws FileNotFoundException;

    /*@ ensures theRoot == this && file != null;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileInputStream(File file) throws FileNotFoundException;

    //@ ensures -1 <= \result <= 255; assignable consumed; guarantees basic;
    public int read() throws IOException;

    //@ ensures \result == theChannel && \result != null; assignable \nothing; guarantees nothrow;
    public FileChannel getChannel();

    //@ signals_only IOException; assignable consumed; guarantees basic;
    public void close() throws IOException;
}
