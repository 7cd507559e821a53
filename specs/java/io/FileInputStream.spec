package java.io;

import java.nio.channels.FileChannel;
import surety.Disk;

public class FileInputStream extends InputStream {
    private final Disk.Handle handle;

    //@ ghost final wrapped closer FileChannel theChannel;

    /*@ ensures theRoot == this && path != null;
      @ signals (NullPointerException) path == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileInputStream(String path) throws FileNotFoundException { this(new File(path)); }

    /*@ ensures theRoot == this && file != null;
      @ signals (NullPointerException) file == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public FileInputStream(File file) throws FileNotFoundException {
        handle = Disk.open(file.getPath(), false, false);
    }

    //@ ensures -1 <= \result <= 255; assignable consumed; guarantees basic;
    //@ calls \nothing;
    public int read() throws IOException { return handle.read(); }

    //@ ensures \result == theChannel && \result != null; assignable \nothing; guarantees nothrow;
    public FileChannel getChannel();

    //@ signals_only IOException; assignable consumed; guarantees basic;
    //@ calls \nothing;
    public void close() throws IOException { handle.close(); }

    //@ calls \nothing; retains \nothing;
    public int read(byte[] octets) throws IOException { return super.read(octets); }

    //@ calls \nothing; retains \nothing;
    public int read(byte[] octets, int offset, int count) throws IOException {
        return super.read(octets, offset, count);
    }

    public byte[] readAllBytes() throws IOException { return super.readAllBytes(); }
}
