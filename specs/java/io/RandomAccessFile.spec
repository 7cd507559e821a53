package java.io;

import java.nio.channels.FileChannel;
import java.util.Objects;
import surety.Disk;

public class RandomAccessFile implements Closeable {
    private final Disk.Handle handle;
    private final boolean isWritable;

    //@ ghost final wrapped closer FileChannel theChannel;

    /** Stands for all that has been done to the file. */
    //@ public ghost int accessed;

    /*@ requires mode == null || mode.length() == 1;
      @ signals (NullPointerException) path == null || mode == null;
      @ signals (IllegalArgumentException) true;
      @ assignable \nothing; guarantees strong;
      @ also
      @ requires mode != null && mode.length() != 1;
      @ signals (NullPointerException) path == null || mode == null;
      @ signals (IllegalArgumentException) true;
      @ assignable File.theDisk; guarantees basic;
      @*/
    public RandomAccessFile(String path, String mode) throws FileNotFoundException {
        this(new File(path), mode);
    }

    /*@ requires mode == null || mode.length() == 1;
      @ signals (NullPointerException) file == null || mode == null;
      @ signals (IllegalArgumentException) true;
      @ assignable \nothing; guarantees strong;
      @ also
      @ requires mode != null && mode.length() != 1;
      @ signals (NullPointerException) file == null || mode == null;
      @ signals (IllegalArgumentException) true;
      @ assignable File.theDisk; guarantees basic;
      @*/
    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        if (!mode.equals("r") && !mode.startsWith("rw")) throw new IllegalArgumentException(mode);
        isWritable = !mode.equals("r");
        handle = Disk.open(file.getPath(), isWritable, false);
    }

    //@ ensures -1 <= \result <= 255; assignable accessed; guarantees basic;
    public int read() throws IOException { return handle.read(); }

    /*@ ensures -1 <= \result <= octets.length;
      @ signals (NullPointerException) octets == null;
      @ assignable accessed, octets[*]; guarantees basic;
      @ calls \nothing; retains \nothing;
      @*/
    public int read(byte[] octets) throws IOException { return handle.read(octets, 0, octets.length); }

    /*@ ensures \result == -1 || 0 <= \result <= count;
      @ signals (NullPointerException) octets == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable accessed, octets[*]; guarantees basic;
      @ calls \nothing; retains \nothing;
      @*/
    public int read(byte[] octets, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, octets.length);
        return handle.read(octets, offset, count);
    }

    /*@ signals (NullPointerException) octets == null;
      @ assignable accessed, octets[*]; guarantees basic;
      @ calls this.read;
      @*/
    public final void readFully(byte[] octets) throws IOException {
        readFully(octets, 0, octets.length);
    }

    /*@ signals_only IOException, RuntimeException;
      @ assignable accessed, octets[*]; guarantees basic;
      @ calls this.read;
      @*/
    public final void readFully(byte[] octets, int offset, int count) throws IOException {
        int done = 0;
        do {
            int more = read(octets, offset + done, count - done);
            if (more < 0) throw new EOFException();
            done += more;
        } while (done < count);
    }

    //@ signals (NullPointerException) octets == null; assignable accessed; guarantees basic;
    //@ calls \nothing; retains \nothing;
    public void write(byte[] octets) throws IOException { put(octets, 0, octets.length); }

    /*@ signals (NullPointerException) octets == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable accessed; guarantees basic;
      @ calls \nothing; retains \nothing;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, octets.length);
        put(octets, offset, count);
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    //@ calls this.read;
    public final int readInt() throws IOException {
        int value = 0;
        for (int at = 0; at < 4; at++) {
            int octet = read();
            if (octet < 0) throw new EOFException();
            value = value << 8 | octet;
        }
        return value;
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    //@ calls this.read;
    public final long readLong() throws IOException {
        return (long) readInt() << 32 | readInt() & 0xffffffffL;
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void write(int octet) throws IOException { put(new byte[] {(byte) octet}, 0, 1); }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    //@ calls this.write;
    public final void writeInt(int value) throws IOException {
        for (int shift = 24; shift >= 0; shift -= 8) write(value >>> shift & 255);
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    //@ calls this.write;
    public final void writeLong(long value) throws IOException {
        writeInt((int) (value >>> 32));
        writeInt((int) value);
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void seek(long position) throws IOException {
        if (position < 0) throw new IOException("Negative seek offset");
        handle.seek(position);
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void setLength(long length) throws IOException {
        if (length < 0 || !isWritable) throw new IOException("Invalid argument");
        handle.resize(length);
    }

    //@ signals_only IOException; assignable accessed; guarantees basic;
    public void close() throws IOException { handle.close(); }

    //@ ensures \result >= 0; assignable \nothing; guarantees strong;
    public long length() throws IOException { return handle.size(); }

    //@ ensures \result >= 0; assignable \nothing; guarantees strong;
    public long getFilePointer() throws IOException { return handle.position(); }

    //@ ensures \result == theChannel && \result != null; assignable \nothing; guarantees nothrow;
    public final FileChannel getChannel();

    private void put(byte[] octets, int offset, int count) throws IOException {
        if (count > 0 && handle.isOpen() && !isWritable) throw new IOException("Bad file descriptor");
        handle.overwrite(octets, offset, count);
    }
}
