import java.io.*;
import java.math.BigInteger;
import java.util.zip.*;

class Archives {
    static final BigInteger LIMIT = BigInteger.valueOf(1024).multiply(BigInteger.valueOf(1L << 60));

    static boolean has(File archive, String name) throws IOException { //~ witness leak
        ZipFile zip = new ZipFile(archive); //~ mend try (ZipFile zip = new ZipFile(archive)) {
        if (zip.getEntry(name) == null) return false;
        zip.close(); //~ mend
        return true; //~ mend return true; }
    }

    static int count(File archive) throws IOException {
        try (ZipFile zip = new ZipFile(archive)) {
            return zip.size();
        }
    }

    /** Only a file that is neither empty nor an archive is refused. */
    static void checkMagic(File file) throws IOException { //~ witness leak
        InputStream in = new FileInputStream(file); //~ mend try (InputStream in = new FileInputStream(file)) {
        int first = in.read();
        if (first != -1 && first != 'P') throw new ZipException("no archive");
        in.close(); //~ mend }
    }

    /** Only a failing read leaves early. */
    static int first(String name) throws IOException { //~ witness leak
        Reader reader = new FileReader(name); //~ mend try (Reader reader = new FileReader(name)) {
        int first = reader.read();
        reader.close(); //~ mend
        return first; //~ mend return first; }
    }

    static void scratch() throws IOException { //~ witness leak
        File file = File.createTempFile("scratch", ".tmp"); //~ mend File file = File.createTempFile("scratch", ".tmp"); file.deleteOnExit();
        new FileOutputStream(file).write(1); //~ mend try (OutputStream out = new FileOutputStream(file)) { out.write(1); }
        file.delete();
    }

    static boolean startAlike(File one, File other) throws IOException {
        return one.equals(other) || firstByte(one) == firstByte(other);
    }

    private static int firstByte(File file) throws IOException { //~ witness leak
        return new FileInputStream(file).read(); //~ mend try (InputStream in = new FileInputStream(file)) { return in.read(); }
    }
}
