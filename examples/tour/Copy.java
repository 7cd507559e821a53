// noleak: however a method ends, what it opened has been closed or handed on.
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

class Copy {
    //@ guarantees noleak;
    static void copy(String from, String to) throws IOException {
        try (InputStream in = new FileInputStream(from);
             OutputStream out = new FileOutputStream(to)) {
            for (int b = in.read(); b >= 0; b = in.read()) out.write(b);
        }
    }

    // The result is the caller's to close. Until it is returned, it is ours.
    //@ guarantees noleak;
    static InputStream openAfterHeader(String name, int magic) throws IOException {
        InputStream in = new FileInputStream(name);
        try {
            if (in.read() != magic) throw new IOException("not one of ours");
            return in;
        } catch (IOException | RuntimeException e) {
            in.close();
            throw e;
        }
    }
}
