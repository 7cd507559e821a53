// A method that cannot be read gives a permit back only if it names the field.
//~ no-javac
import java.io.*;
import java.util.concurrent.Semaphore;

class BesideMissingTypes {
    interface Job { void run() throws IOException; }

    private final Semaphore forgotten = new Semaphore(9);
    private final Semaphore metered = new Semaphore(9);

    void forget(Job job) throws IOException { //~ flagged leak
        forgotten.acquireUninterruptibly();
        job.run();
    }

    void begin(Job job) throws IOException { //~ doubted
        metered.acquireUninterruptibly();
        job.run();
    }

    void end() { absent.Meter.mark(metered); } //~ doubted

    static native void closeQuietly(Closeable closeable);

    static final class Sink implements Closeable {
        OutputStream out;

        public void close() throws IOException { //~ flagged leak
            out.flush();
            closeQuietly(out);
        }
    }
}
