package surety;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;

/**
 * Not in the JDK: the temporary files of a run, held in memory. Nothing exists below one of them,
 * and any other file is beyond the interpreter, unless the search for a witness says otherwise.
 */
public final class Disk {
    private static final String FOLDER = "/surety-memory/";
    private static final HashMap<String, Contents> FILES = new HashMap<>();
    private static final HashMap<String, String> NAMED = new HashMap<>(); // the others met so far
    private static final int LARGEST_FILE = 1 << 24;
    private static int lastNumber;
    private static boolean holdsAnyFile;
    private static boolean failsOnOthers;

    private Disk() { }

    public static String createTemporary(String prefix, String suffix) {
        String name = (prefix == null ? "" : prefix) + ++lastNumber;
        String path = FOLDER + name + (suffix == null ? ".tmp" : suffix);
        FILES.put(path, new Contents());
        return path;
    }

    /** From now on a file of any other name exists, and is empty or else fails in use. */
    public static void holdAnyFile(boolean fails) {
        holdsAnyFile = true;
        failsOnOthers = fails;
        NAMED.clear();
    }

    /** A link leads to a file that opens, but cannot be read; or to one that cannot be written. */
    public static void link(String path, String target) {
        Contents contents = new Contents();
        contents.isUnreadable = target.equals("/proc/self/mem");
        contents.isUnwritable = target.equals("/dev/full");
        contents.isDevice = true;
        if (contents.isUnreadable == contents.isUnwritable || has(path) || isBelowFile(path)) realFile();
        FILES.put(path, contents);
    }

    public static boolean has(String path) { return FILES.containsKey(ours(path)); }
    public static boolean delete(String path) { return FILES.remove(ours(path)) != null; }

    public static int length(String path) { return has(path) ? FILES.get(path).octets.length : 0; }
    public static byte[] contents(String path) { return plain(FILES.get(path)).octets; }
    public static char separator() { return '/'; }

    /** The folder of the temporary files exists, but what else it holds is beyond the interpreter. */
    public static boolean isFolder(String path) { return FOLDER.equals(path + "/"); }

    /** It can only fail. */
    public static boolean makeFolder(String path) {
        if (!isBelowFile(path)) realFile();
        return false;
    }

    public static boolean move(String from, String to) {
        if (!has(from) || isBelowFile(to)) return false;
        FILES.put(to, FILES.remove(from));
        return true;
    }

    public static boolean isBelowFile(String path) {
        return ours(path).startsWith(FOLDER) && path.indexOf('/', FOLDER.length()) >= 0;
    }

    public static Handle open(String path, boolean creates, boolean truncates)
            throws FileNotFoundException {
        if (isBelowFile(path)) throw new FileNotFoundException(path + " (Not a directory)");
        if (!has(path) && !creates) {
            throw new FileNotFoundException(path + " (No such file or directory)");
        }
        FILES.putIfAbsent(path, new Contents());
        if (creates && !FILES.get(path).isUnwritable) plain(FILES.get(path));
        if (truncates) FILES.get(path).octets = new byte[0];
        return new Handle(FILES.get(path));
    }

    public static String ours(String path) {
        if (path.startsWith(FOLDER)) return path;
        if (!holdsAnyFile) return realFile();
        if (NAMED.put(path, path) == null) {
            Contents contents = new Contents();
            contents.isUnreadable = failsOnOthers;
            contents.isUnwritable = failsOnOthers;
            FILES.put(path, contents);
        }
        return path;
    }

    /** Whatever else is done with a device is beyond the interpreter. */
    private static Contents plain(Contents file) {
        if (file.isDevice) realFile();
        return file;
    }

    private static native String realFile();

    private static final class Contents {
        byte[] octets = new byte[0];
        boolean isUnreadable;
        boolean isUnwritable;
        boolean isDevice;
    }

    /** It reads from its position, and writes at the end unless it is told to overwrite. */
    public static final class Handle {
        private Contents file;
        private int position;

        private Handle(Contents file) { this.file = file; }

        public boolean isOpen() { return file != null; }

        public int size() throws IOException {
            if (!isOpen()) throw new IOException("Stream Closed");
            return plain(file).octets.length;
        }

        private int left() throws IOException {
            if (isOpen() && file.isUnreadable) throw new IOException("Input/output error");
            return size() - position;
        }

        private int sizeForWriting() throws IOException {
            if (isOpen() && file.isUnwritable) throw new IOException("No space left on device");
            return size();
        }

        public int read() throws IOException {
            return left() > 0 ? file.octets[position++] & 255 : -1;
        }

        public void write(int octet) throws IOException {
            int size = sizeForWriting();
            file.octets = Arrays.copyOf(file.octets, size + 1);
            file.octets[size] = (byte) octet;
        }

        public void write(byte[] octets, int offset, int count) throws IOException {
            if (count == 0) return;
            int size = sizeForWriting();
            file.octets = Arrays.copyOf(file.octets, size + count);
            System.arraycopy(octets, offset, file.octets, size, count);
        }

        public void overwrite(byte[] octets, int offset, int count) throws IOException {
            if (count == 0) return;
            int size = sizeForWriting();
            file.octets = Arrays.copyOf(file.octets, Math.max(size, position + count));
            System.arraycopy(octets, offset, file.octets, position, count);
            position += count;
        }

        public int read(byte[] octets, int offset, int most) throws IOException {
            if (most == 0) return 0;
            int count = Math.min(most, left());
            if (count <= 0) return -1;
            System.arraycopy(file.octets, position, octets, offset, count);
            position += count;
            return count;
        }

        public int position() throws IOException {
            size();
            return position;
        }

        public void seek(long place) throws IOException {
            size();
            if (place > LARGEST_FILE) realFile();
            position = (int) place;
        }

        public void resize(long length) throws IOException {
            size();
            if (length > LARGEST_FILE) realFile();
            file.octets = Arrays.copyOf(file.octets, (int) length);
            position = Math.min(position, (int) length);
        }

        public void close() { file = null; }
    }
}
