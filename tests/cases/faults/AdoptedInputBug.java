// A constructor that takes over a stream closes it on one kind of failure only.
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

public final class AdoptedInputBug implements Closeable {
    private final InputStream source;

    /** Takes the stream over: the caller must not close it, even if this throws. */
    public AdoptedInputBug(InputStream source) { //~ doubted
        this.source = source;
        try {
            if (source.read() != 0x5A) throw new IllegalArgumentException("unknown format");
        } catch (IOException e) {
            discard(source);
            throw new UncheckedIOException(e);
        }
    }

    private static void discard(InputStream stream) {
        try {
            stream.close();
        } catch (IOException ignored) {
        }
    }

    public void close() throws IOException { source.close(); }
}
