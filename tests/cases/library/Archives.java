import java.io.*;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.zip.*;

public class Archives {
    public static void main(String[] arguments) throws IOException {
        File file = File.createTempFile("archive", ".zip");
        try (ZipFile zip = new ZipFile(file)) {
            System.out.println(zip.size());
        } catch (ZipException refusal) {
            System.out.println(refusal.getMessage());
        }
        new ZipOutputStream(new FileOutputStream(file)).close();
        System.out.println(file.length() + " " + file.isDirectory());
        System.out.println(file.equals(new File(file.getPath())));
        try (InputStream in = new FileInputStream(file)) {
            System.out.println(Arrays.toString(in.readAllBytes()));
        }
        ZipFile zip = new ZipFile(file);
        System.out.println(zip.size() + " " + zip.getEntry("a") + " " + zip.entries().hasMoreElements());
        zip.close();
        try {
            zip.size();
        } catch (IllegalStateException refusal) {
            System.out.println(refusal.getMessage());
        }
        file.delete();
        System.out.println(BigInteger.valueOf(Long.MIN_VALUE).multiply(BigInteger.valueOf(999)));
        System.out.println(BigInteger.valueOf(0).multiply(BigInteger.valueOf(-5)));
    }
}
