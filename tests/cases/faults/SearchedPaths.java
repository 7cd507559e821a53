// Paths through empty handlers, `break`, masks and parsers.
import java.io.*;
import java.util.concurrent.locks.Lock;

class SearchedPaths {
    static final class Feature { int mask; }

    static final class Quiet implements Closeable {
        Closeable first;
        Closeable second;

        public void close() { //~ doubted
            try { first.close(); } catch (IOException ignored) { }
            try { second.close(); } catch (IOException ignored) { }
        }
    }

    static final class Generator implements Closeable {
        OutputStream out;
        int features;
        Feature flushing;

        public void close() throws IOException { //~ flagged leak
            while (true) {
                if ((features & flushing.mask) == 0) break;
                out.flush();
                features = 0;
            }
            out.close();
        }
    }

    int size;

    void parse(Lock lock, String text) { //~ flagged leak
        lock.lock();
        size = Integer.parseInt(text);
        lock.unlock();
    }

    void parseConstant(Lock lock) { //~ doubted
        lock.lock();
        size = Integer.parseInt("12");
        lock.unlock();
    }
}
