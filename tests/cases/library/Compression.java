import java.io.*;
import java.util.zip.*;

class Compression {
    /** What zlib makes of a text with repeats, in dynamic codes. */
    static final String DYNAMIC = "789c4d8bc11100200cc26625fb0fa1a6e8d9478194863895ad749da06fe4"
        + "b5c4c34167a5058f03f9be64179005c9162da5";

    static String hex(byte[] octets) {
        StringBuilder text = new StringBuilder();
        for (byte octet : octets) text.append(String.format("%02x", octet & 255));
        return text.toString();
    }

    static byte[] unhex(String text) {
        byte[] octets = new byte[text.length() / 2];
        for (int at = 0; at < octets.length; at++) {
            octets[at] = (byte) Integer.parseInt(text.substring(2 * at, 2 * at + 2), 16);
        }
        return octets;
    }

    static void sums() {
        for (Checksum sum : new Checksum[] {new CRC32(), new Adler32()}) {
            sum.update("surety".getBytes());
            sum.update(-1);
            System.out.println(sum.getValue());
            sum.reset();
            System.out.println(sum.getValue());
        }
    }

    static void deflate(String text, int level, int flush) {
        Deflater deflater = new Deflater(level);
        byte[] octets = new byte[64];
        deflater.setInput(text.getBytes());
        int count = deflater.deflate(octets, 0, octets.length, flush);
        System.out.print(count + " " + deflater.needsInput() + " " + deflater.finished() + " ");
        deflater.finish();
        count += deflater.deflate(octets, count, octets.length - count);
        System.out.println(hex(java.util.Arrays.copyOf(octets, count)) + " " + deflater.finished());
        deflater.end();
        try {
            deflater.getTotalIn();
        } catch (NullPointerException ended) {
            System.out.println(ended.getMessage());
        }
    }

    static void inflateBytewise(String data) {
        Inflater inflater = new Inflater();
        byte[] octets = new byte[400];
        int count = 0;
        try {
            for (byte octet : unhex(data)) {
                inflater.setInput(new byte[] {octet});
                count += inflater.inflate(octets, count, octets.length - count);
            }
            System.out.println(new String(java.util.Arrays.copyOf(octets, count)) + " "
                + inflater.finished() + " " + inflater.getRemaining());
        } catch (DataFormatException malformed) {
            System.out.println(malformed.getMessage());
        }
    }

    static void gzip() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write("surety".getBytes());
            out.write(200);
        }
        byte[] octets = packed.toByteArray();
        System.out.println(hex(octets));
        System.out.println(hex(new GZIPInputStream(new ByteArrayInputStream(octets)).readAllBytes()));
        octets[octets.length - 5]++;
        for (byte[] damaged : new byte[][] {octets, {1, 2}, {0x1f}}) {
            try {
                new GZIPInputStream(new ByteArrayInputStream(damaged)).readAllBytes();
            } catch (IOException refused) {
                System.out.println(refused);
            }
        }
    }

    static void describe(ZipEntry entry, InputStream in) throws IOException {
        System.out.println(entry.getName() + " " + new String(in.readAllBytes()) + " "
            + entry.getMethod() + " " + entry.getSize() + " " + entry.getCompressedSize() + " "
            + entry.getCrc());
    }

    static void zip() throws IOException {
        File file = File.createTempFile("compression", ".zip");
        try (ZipOutputStream out = new ZipOutputStream(new FileOutputStream(file))) {
            out.putNextEntry(new ZipEntry("first"));
            out.write("surety".getBytes());
            ZipEntry stored = new ZipEntry("second");
            stored.setMethod(ZipEntry.STORED);
            stored.setSize(1);
            stored.setCrc(0x83dcefb7L);
            out.putNextEntry(stored);
            out.write('1');
            out.putNextEntry(new ZipEntry("folder/"));
            out.putNextEntry(new ZipEntry("first"));
        } catch (ZipException refused) {
            System.out.println(refused.getMessage());
        }
        System.out.println(file.length());
        try (ZipInputStream in = new ZipInputStream(new FileInputStream(file))) {
            for (ZipEntry entry; (entry = in.getNextEntry()) != null;) describe(entry, in);
        }
        try (ZipFile zip = new ZipFile(file)) {
            describe(zip.getEntry("first"), zip.getInputStream(zip.getEntry("first")));
        }
        file.delete();
    }

    public static void main(String[] args) throws IOException {
        byte[] coded = "\u00e9t\u00e9".getBytes(java.nio.charset.Charset.forName("utf8"));
        System.out.println(hex(coded) + " "
            + new String(coded, 2, 3, java.nio.charset.StandardCharsets.UTF_8).length());
        sums();
        deflate("", -1, Deflater.NO_FLUSH);
        deflate("surety", 9, Deflater.NO_FLUSH);
        deflate("surety", 1, Deflater.SYNC_FLUSH);
        deflate("surety", 0, Deflater.NO_FLUSH);
        for (String data : new String[] {DYNAMIC, "789c4b4c4a4e248400ff000dc9ff", "0101", "789c07",
                "789c030000000002", "789c4b"}) {
            inflateBytewise(data);
        }
        gzip();
        zip();
    }
}
