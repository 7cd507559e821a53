package surety;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.NoSuchElementException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/**
 * Not in the JDK: a zip file whose entries are stored as they are, under ASCII names. Any other is
 * beyond the interpreter.
 */
public final class Archive {
    private static final int ENTRY_MARK = 0x04034b50;
    private static final int DIRECTORY_MARK = 0x02014b50;
    private static final int END_MARK = 0x06054b50;
    private static final int END_SIZE = 22;

    private final ArrayList<String> names = new ArrayList<>();
    private final ArrayList<byte[]> contents = new ArrayList<>();
    private final Disk.Handle handle;

    public Archive(File file) throws IOException {
        String path = file.getPath();
        if (Disk.isBelowFile(path)) throw new FileSystemException(path + ": Not a directory");
        if (!Disk.has(path)) throw new NoSuchFileException(path);
        handle = Disk.open(path, false, false);
        if (handle.size() == 0) throw new ZipException("zip file is empty");
        if (handle.size() < END_SIZE) throw new ZipException("zip END header not found");
        int mark = number(4);
        for (; mark == ENTRY_MARK; mark = number(4)) readEntry();
        if (mark != (names.isEmpty() ? END_MARK : DIRECTORY_MARK)) otherFormat();
    }

    public static void writeEmpty(OutputStream out) throws IOException {
        write(out, END_MARK, END_SIZE);
    }

    /** Begins a deflated entry, which is dated 1 January 1980. */
    public static void writeHeader(OutputStream out, String name) throws IOException {
        byte[] octets = name.getBytes(StandardCharsets.UTF_8);
        write(out, ENTRY_MARK, 4);
        write(out, 20, 2); // the version
        write(out, 0x808, 2); // the name is in UTF-8, and the sizes follow the data
        write(out, 8, 2); // the method
        write(out, 0x210000, 16); // the date, and room for the checksum and the sizes
        write(out, octets.length, 4);
        out.write(octets, 0, octets.length);
    }

    private static void write(OutputStream out, int number, int size) throws IOException {
        for (int at = 0; at < size; at++, number >>>= 8) out.write(number & 255);
    }

    public int size() { return names.size(); }

    public ZipEntry find(String name) {
        if (names.contains(name)) return new ZipEntry(name);
        return names.contains(name + "/") ? new ZipEntry(name + "/") : null;
    }

    public InputStream read(String name) {
        int index = names.indexOf(name);
        return index < 0 ? null : new ByteArrayInputStream(contents.get(index));
    }

    public Enumeration<ZipEntry> entries() { return new Entries(); }

    private void readEntry() throws IOException {
        octets(2); // the version
        if (number(4) != 0) otherFormat(); // the flags and the method
        octets(12); // the time, the checksum and the packed size
        int size = number(4);
        int nameSize = number(2);
        int extraSize = number(2);
        StringBuilder name = new StringBuilder();
        for (byte octet : octets(nameSize)) {
            if (octet < 0) otherFormat();
            name.append((char) octet);
        }
        octets(extraSize);
        names.add(name.toString());
        contents.add(octets(size));
    }

    private byte[] octets(int count) throws IOException {
        byte[] octets = new byte[count];
        for (int at = 0; at < count; at++) octets[at] = (byte) handle.read();
        return octets;
    }

    private int number(int size) throws IOException {
        int number = 0;
        for (int at = 0; at < size; at++) number |= handle.read() << 8 * at;
        return number;
    }

    private static native void otherFormat();

    private final class Entries implements Enumeration<ZipEntry> {
        private int next;

        public boolean hasMoreElements() { return next < size(); }

        public ZipEntry nextElement() {
            if (!hasMoreElements()) throw new NoSuchElementException();
            return new ZipEntry(names.get(next++));
        }
    }
}
