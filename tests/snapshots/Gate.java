import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

class Gate {
    static int borrowed(InputStream in) throws IOException {
        int first = in.read();
        in.close();
        return first;
    }

    static int leaky(String path) throws IOException {
        InputStream in = new FileInputStream(path);
        int first = in.read();
        in.close();
        return first;
    }

    static int half(int n) {
        return n / 2;
    }
}
