import java.io.*;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;

// A given `close()` releases what its code releases.
class OwnClose {
    static final class Forgetful extends FileInputStream {
        Forgetful(File file) throws IOException { super(file); }
        @Override public void close() { }
    }

    static final class Delegating extends FileInputStream {
        Delegating(File file) throws IOException { super(file); }
        @Override public void close() throws IOException { dispose(); }
        void dispose() throws IOException { super.close(); }
    }

    static final class Once extends FileInputStream {
        private boolean isClosed;
        Once(File file) throws IOException { super(file); }
        @Override public void close() throws IOException {
            if (isClosed) return;
            isClosed = true;
            super.close();
        }
    }

    static final class Borrowed extends FilterInputStream {
        private final boolean owns;
        Borrowed(InputStream in, boolean owns) { super(in); this.owns = owns; }
        @Override public void close() throws IOException { if (owns) in.close(); }
    }

    static final class Source extends InputStream {
        private final InputStream file;
        Source(InputStream file) { this.file = file; }
        @Override public int read() { return -1; }
        @Override public void close() throws IOException { file.close(); }
    }

    static final class Holder implements Closeable {
        private final InputStream file;
        private final int mode;
        Holder(File path, int mode) throws IOException {
            this.mode = mode;
            file = new FileInputStream(path);
        }
        @Override public void close() throws IOException {
            if (mode == 1) return;
            if (mode == 2) throw new IOException("not yet");
            file.close();
        }
    }

    static final class Touchy extends FileOutputStream {
        private boolean isFlushed;
        Touchy(File file) throws IOException { super(file); }
        @Override public void flush() { isFlushed = true; }
        @Override public void close() throws IOException { if (!isFlushed) super.close(); }
    }

    static final class Scope implements AutoCloseable {
        @Override public void close() { }
    }

    static final class Pooled extends Socket {
        @Override public void close() { }
    }

    static final class Archive extends ZipFile {
        Archive(File file) throws IOException { super(file); }
        @Override public void close() throws IOException { super.close(); }
    }

    static final class Shield extends PrintWriter {
        Shield(Writer target) { super(target); }
        @Override public void close() { }
    }

    //@ guarantees noleak;
    static void forgetful(File file) throws IOException { //~ failed leak
        new Forgetful(file).close();
    }

    //@ guarantees noleak;
    static void forgetfulAsCloseable(File file) throws IOException { //~ failed leak
        Closeable stream = new Forgetful(file);
        stream.close();
    }

    //@ guarantees noleak;
    static void forgetfulWithin(File file) throws IOException { //~ failed leak
        new BufferedReader(new InputStreamReader(new Forgetful(file))).close();
    }

    //@ guarantees noleak;
    static void delegating(File file) throws IOException { //~ proved
        Closeable stream = new Delegating(file);
        stream.close();
    }

    //@ guarantees noleak;
    static void delegatingWithin(File file) throws IOException { //~ proved
        new BufferedReader(new InputStreamReader(new Delegating(file))).close();
    }

    //@ guarantees noleak;
    static void once(File file) throws IOException { //~ proved
        new Once(file).close();
    }

    //@ guarantees noleak;
    static void ownedWithin(File file) throws IOException { //~ proved
        new DataInputStream(new Borrowed(new FileInputStream(file), true)).close();
    }

    //@ guarantees noleak;
    static void borrowedWithin(File file) throws IOException { //~ failed leak
        new DataInputStream(new Borrowed(new FileInputStream(file), false)).close();
    }

    //@ guarantees noleak;
    static void borrowedAround(File file) throws IOException { //~ failed leak
        new Borrowed(new DataInputStream(new FileInputStream(file)), false).close();
    }

    //@ guarantees noleak;
    static void sourceWithin(File file) throws IOException { //~ proved
        new DataInputStream(new Source(new FileInputStream(file))).close();
    }

    //@ guarantees noleak;
    static void holderCloses(File file) throws IOException { //~ proved
        new Holder(file, 0).close();
    }

    //@ guarantees noleak;
    static void holderForgets(File file) throws IOException { //~ failed leak
        new Holder(file, 1).close();
    }

    //@ guarantees noleak;
    static void holderThrowsFirst(File file) throws IOException { //~ failed leak
        new Holder(file, 2).close();
    }

    //@ guarantees noleak;
    static void touchy(File file) throws IOException { //~ proved
        new Touchy(file).close();
    }

    //@ guarantees noleak;
    static void flushedByWrapper(File file) throws IOException { //~ failed leak
        new BufferedOutputStream(new Touchy(file)).close();
    }

    //@ guarantees noleak;
    static void scopeClosed() { //~ proved
        new Scope().close();
    }

    //@ guarantees noleak;
    static void scopeLeftOpen() { //~ failed leak
        new Scope();
    }

    //@ guarantees noleak;
    static void pooled() { //~ failed leak
        new Pooled().close();
    }

    //@ guarantees noleak;
    static void archive(File file) throws IOException { //~ proved
        new Archive(file).close();
    }

    //@ guarantees noleak;
    static void shieldsWhatIsLent(Writer target) { //~ proved
        new Shield(target).close();
    }

    //@ guarantees noleak;
    static void madeByTheLibrary(Path path) throws IOException { //~ proved
        Files.newInputStream(path).close();
    }

    //@ guarantees noleak;
    static void byReference(File file) throws IOException { //~ proved
        InputStream stream = new Delegating(file);
        Closeable closer = stream::close;
        closer.close();
    }

    //@ guarantees noleak;
    static void forgetfulByReference(File file) throws IOException { //~ failed leak
        InputStream stream = new Forgetful(file);
        Closeable closer = stream::close;
        closer.close();
    }

    //@ guarantees noleak;
    static InputStream borrowedInRecursion(File file, int depth) throws IOException { //~ unknown
        if (depth > 0) borrowedInRecursion(file, depth - 1).close();
        return new Borrowed(new FileInputStream(file), false);
    }
}
