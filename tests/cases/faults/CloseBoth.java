// If the first close() throws, the second stream is never closed.
import java.io.Closeable;
import java.io.IOException;

class CloseBoth {
    static void closeBoth(Closeable first, Closeable second) throws IOException { //~ doubted
        first.close();
        second.close();
    }

    static void closeBothSafely(Closeable first, Closeable second) throws IOException { //~ clean
        try {
            first.close();
        } finally {
            second.close();
        }
    }
}
