package java.io;

import java.nio.channels.FileChannel;
import surety.Disk;

public class FileOutputStream extends OutputStream {
    private final Disk.Handle handle;

    //@ ghost final wrapped closer FileChannel theChannel;

    /*@ ensures theRoot == this && path != null;
      @ signals (NullPointerException) path == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileOutputStream(String path) throws FileNotFoundException { this(path, false); }

    /*@ ensures theRoot == this && path != null;
      @ signals (NullPointerException) path == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileOutputStream(String path, boolean appends) throws FileNotFoundException {
        this(new File(path), appends);
    }

    /*@ ensures theRoot == this && file != null;
      @ signals (NullPointerException) file == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileOutputStream(File file) throws FileNotFoundException { this(file, false); }

    /*@ ensures theRoot == this && file != null;
      @ signals (NullPointerException) file == null;
      @ assignable File.theDisk; guarantees strong;
      @*/
    public FileOutputStream(File file, boolean appends) throws FileNotFoundException {
        handle = Disk.open(file.getPath(), true, !appends);
    }

    //@ signals_only IOException; assignable written; guarantees basic;
    //@ calls \nothing;
    public void write(int octet) throws IOException { handle.write(octet); }

    //@ ensures \result == theChannel && \result != null; assignable \nothing; guarantees nothrow;
    public FileChannel getChannel();

    //@ signals_only IOException; assignable written; guarantees basic;
    //@ calls \nothing;
    public void close() throws IOException { handle.close(); }

    //@ calls \nothing; retains \nothing;
    public void write(byte[] octets) throws IOException { super.write(octets); }

    //@ calls \nothing; retains \nothing;
    public void write(byte[] octets, int offset, int count) throws IOException {
        if (count < 0 || offset < 0 || offset > octets.length - count) {
            throw new IndexOutOfBoundsException();
        }
        handle.write(octets, offset, count);
    }
}
