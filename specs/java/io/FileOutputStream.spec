package java.io;

import java.nio.channels.FileChannel;

public class FileOutputStream extends OutputStream {
    //@ ghost final wrapped FileChannel theChannel;

    /*@ ensures theRoot == this && path != null;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileOutputStream(String path) throws FileNotFoundException;

    /*@ ensures theRoot == this && path != null;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileOutputStream(String path, boolean appends) throws FileNotFoundException;

    /*@ ensures theRoot == this && file != null;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileOutputStream(File file) throws FileNotFoundException;

    /*@ ensures theRoot == this && file != null;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileOutputStream(File file, boolean appends) throws FileNotFoundException;

    //@ signals_only IOException; assignable written; guarantees basic;
    public void write(int octet) throws IOException;

    //@ ensures \result == theChannel && \result != null; assignable \nothing; guarantees nothrow;
    public FileChannel getChannel();

    //@ signals_only IOException; assignable written; guarantees basic;
    public void close() throws IOException;
}
