package surety;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;

/**
 * Not in the JDK: writes all of a zip file but its entries' data. Each entry is dated 1 January
 * 1980, and has no comment or extra field.
 */
public final class ArchiveWriter {
    private static final int DESCRIPTOR_MARK = 0x08074b50;
    private static final int HEADER_SIZE = 30;
    private static final int DESCRIPTOR_SIZE = 16;
    private static final int RECORD_SIZE = 46;

    private final ArrayList<ZipEntry> entries = new ArrayList<>();

    public void admit(ZipEntry entry) throws ZipException {
        if (!isDeflated(entry)) {
            if (entry.getSize() == -1 || entry.getCrc() == -1) {
                throw new ZipException("STORED entry missing size, compressed size, or crc-32");
            }
            entry.setCompressedSize(entry.getSize());
        }
        for (ZipEntry earlier : entries) {
            if (earlier.getName().equals(entry.getName())) {
                throw new ZipException("duplicate entry: " + entry.getName());
            }
        }
        entries.add(entry);
    }

    public void writeHeader(OutputStream out, ZipEntry entry) throws IOException {
        Octets.writeNumber(out, Archive.ENTRY_MARK, 4);
        writeFormat(out, entry);
        if (isDeflated(entry)) Octets.writeNumber(out, 0, 12);
        else writeSizes(out, entry);
        Octets.writeNumber(out, nameOf(entry).length, 4);
        out.write(nameOf(entry), 0, nameOf(entry).length);
    }

    public void endEntry(OutputStream out, ZipEntry entry) throws IOException {
        if (!isDeflated(entry)) return;
        Octets.writeNumber(out, DESCRIPTOR_MARK, 4);
        writeSizes(out, entry);
    }

    public void writeDirectory(OutputStream out) throws IOException {
        long offset = 0;
        long size = 0;
        for (ZipEntry entry : entries) {
            byte[] name = nameOf(entry);
            Octets.writeNumber(out, Archive.DIRECTORY_MARK, 4);
            Octets.writeNumber(out, versionOf(entry), 2);
            writeFormat(out, entry);
            writeSizes(out, entry);
            Octets.writeNumber(out, name.length, 14); // and no extra field, comment or attributes
            Octets.writeNumber(out, offset, 4);
            out.write(name, 0, name.length);
            offset += HEADER_SIZE + name.length + entry.getCompressedSize();
            offset += isDeflated(entry) ? DESCRIPTOR_SIZE : 0;
            size += RECORD_SIZE + name.length;
        }
        Octets.writeNumber(out, Archive.END_MARK, 8);
        Octets.writeNumber(out, entries.size(), 2); // on this disk
        Octets.writeNumber(out, entries.size(), 2);
        Octets.writeNumber(out, size, 4);
        Octets.writeNumber(out, offset, 6); // and no comment
    }

    private static boolean isDeflated(ZipEntry entry) {
        return entry.getMethod() == ZipEntry.DEFLATED;
    }

    private static int versionOf(ZipEntry entry) { return isDeflated(entry) ? 20 : 10; }

    private static byte[] nameOf(ZipEntry entry) {
        return entry.getName().getBytes(StandardCharsets.UTF_8);
    }

    private static void writeFormat(OutputStream out, ZipEntry entry) throws IOException {
        Octets.writeNumber(out, versionOf(entry), 2);
        Octets.writeNumber(out, isDeflated(entry) ? 0x808 : 0x800, 2); // UTF-8; a descriptor
        Octets.writeNumber(out, entry.getMethod(), 2);
        Octets.writeNumber(out, 0x210000, 4); // the date
    }

    private static void writeSizes(OutputStream out, ZipEntry entry) throws IOException {
        Octets.writeNumber(out, entry.getCrc(), 4);
        Octets.writeNumber(out, entry.getCompressedSize(), 4);
        Octets.writeNumber(out, entry.getSize(), 4);
    }
}
