package surety;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.NoSuchElementException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/**
 * Not in the JDK: the entries of a zip file, read from its start. One that has anything before its
 * first entry, or after its directory, is beyond the interpreter.
 */
public final class Archive {
    public static final int ENTRY_MARK = 0x04034b50;
    public static final int DIRECTORY_MARK = 0x02014b50;
    public static final int END_MARK = 0x06054b50;
    public static final long FIRST_DAY = 315532800000L; // 1 January 1980

    private static final int END_SIZE = 22;

    private final ArrayList<ZipEntry> entries = new ArrayList<>();
    private final ArrayList<byte[]> contents = new ArrayList<>();

    public Archive(File file) throws IOException {
        String path = file.getPath();
        if (Disk.isBelowFile(path)) throw new FileSystemException(path + ": Not a directory");
        if (!Disk.has(path)) throw new NoSuchFileException(path);
        byte[] octets = Disk.contents(path);
        if (octets.length == 0) throw new ZipException("zip file is empty");
        if (octets.length < END_SIZE) throw new ZipException("zip END header not found");
        if (Octets.numberAt(octets, octets.length - END_SIZE, 4) != END_MARK
                || octets.length > END_SIZE && Octets.numberAt(octets, 0, 4) != ENTRY_MARK) {
            otherFormat();
        }
        ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(octets));
        for (ZipEntry entry; (entry = in.getNextEntry()) != null;) {
            entries.add(entry);
            contents.add(in.readAllBytes());
        }
    }

    public int size() { return entries.size(); }

    public ZipEntry find(String name) {
        int index = indexOf(name) < 0 ? indexOf(name + "/") : indexOf(name);
        return index < 0 ? null : copyOf(entries.get(index));
    }

    public InputStream read(String name) {
        int index = indexOf(name);
        return index < 0 ? null : new ByteArrayInputStream(contents.get(index));
    }

    public Enumeration<ZipEntry> entries() { return new Entries(); }

    private int indexOf(String name) {
        for (int at = 0; at < size(); at++) {
            if (entries.get(at).getName().equals(name)) return at;
        }
        return -1;
    }

    private static ZipEntry copyOf(ZipEntry entry) {
        ZipEntry copy = new ZipEntry(entry.getName());
        copy.setMethod(entry.getMethod());
        copy.setTime(entry.getTime());
        copy.setCrc(entry.getCrc());
        copy.setSize(entry.getSize());
        copy.setCompressedSize(entry.getCompressedSize());
        return copy;
    }

    private static native void otherFormat();

    private final class Entries implements Enumeration<ZipEntry> {
        private int next;

        public boolean hasMoreElements() { return next < size(); }

        public ZipEntry nextElement() {
            if (!hasMoreElements()) throw new NoSuchElementException();
            return copyOf(entries.get(next++));
        }
    }
}
