package java.io;

import java.nio.channels.FileChannel;
import surety.Disk;

public class RandomAccessFile implements Closeable {
    private final Disk.Handle handle;

    //@ ghost final wrapped FileChannel theChannel;

    /** Stands for all that has been done to the file. */
    //@ public ghost int accessed;

    /*@ signals (NullPointerException) path == null || mode == null;
      @ signals (IllegalArgumentException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    public RandomAccessFile(String path, String mode) throws FileNotFoundException {
        this(new File(path), mode);
    }

    /*@ signals (NullPointerException) file == null || mode == null;
      @ signals (IllegalArgumentException) true;
      @ assignable \nothing; guarantees strong;
      @*/
    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        if (!mode.equals("r") && !mode.startsWith("rw")) throw new IllegalArgumentException(mode);
        handle = Disk.open(file.getPath(), !mode.equals("r"), false);
    }

    //@ ensures -1 <= \result <= 255; assignable accessed; guarantees basic;
    public int read() throws IOException { return handle.read(); }

    /*@ ensures -1 <= \result <= octets.length;
      @ signals (NullPointerException) octets == null;
      @ assignable accessed, octets[*]; guarantees basic;
      @*/
    public int read(byte[] octets) throws IOException;

    /*@ signals (NullPointerException) octets == null;
      @ assignable accessed, octets[*]; guarantees basic;
      @*/
    public final void readFully(byte[] octets) throws IOException;

    //@ signals (NullPointerException) octets == null; assignable accessed; guarantees basic;
    public void write(byte[] octets) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public final int readInt() throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public final long readLong() throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void write(int octet) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public final void writeInt(int value) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public final void writeLong(long value) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void seek(long position) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void setLength(long length) throws IOException;

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void close() throws IOException { handle.close(); }

    //@ ensures \result >= 0; assignable \nothing; guarantees strong;
    public long length() throws IOException { return handle.size(); }

    //@ ensures \result >= 0; assignable \nothing; guarantees strong;
    public long getFilePointer() throws IOException;

    //@ ensures \result == theChannel && \result != null; assignable \nothing; guarantees nothrow;
    public final FileChannel getChannel();
}
