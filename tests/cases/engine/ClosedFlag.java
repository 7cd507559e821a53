import java.io.*;
import java.util.function.Consumer;

// A flag that only `close()` sets tells that it has run. It tells no more than that run was sure to do.
class ClosedFlag {
    static final class Once extends FileInputStream {
        private boolean isClosed;
        Once(File file) throws IOException { super(file); }
        @Override public void close() throws IOException {
            if (isClosed) return;
            isClosed = true;
            super.close();
        }
    }

    static final class SetElsewhere extends FileInputStream {
        private boolean isClosed;
        SetElsewhere(File file) throws IOException { super(file); }
        void abort() { isClosed = true; }
        @Override public void close() throws IOException {
            if (isClosed) return;
            isClosed = true;
            super.close();
        }
    }

    static final class Pinned extends FileInputStream {
        private boolean isClosed;
        boolean isPinned;
        Pinned(File file) throws IOException { super(file); }
        @Override public void close() throws IOException {
            if (isClosed) return;
            isClosed = true;
            if (!isPinned) super.close();
        }
    }

    static final class Reopened extends FilterInputStream {
        private boolean isClosed;
        Reopened(InputStream inner) { super(inner); }
        void reopen(File file) throws IOException { in = new FileInputStream(file); }
        @Override public void close() throws IOException {
            if (isClosed) return;
            isClosed = true;
            in.close();
        }
    }

    //@ guarantees noleak;
    static void lent(File file, Consumer<InputStream> user) throws IOException { //~ proved
        try (Once stream = new Once(file)) {
            user.accept(stream);
        }
    }

    //@ guarantees noleak;
    static int wrapped(File file) throws IOException { //~ proved
        try (DataInputStream stream = new DataInputStream(new Once(file))) {
            return stream.readInt();
        }
    }

    //@ guarantees noleak;
    static void aborted(File file) throws IOException { //~ failed leak
        try (SetElsewhere stream = new SetElsewhere(file)) {
            stream.abort();
        }
    }

    //@ guarantees noleak;
    static void unpinnedTooLate(File file) throws IOException { //~ failed leak
        Pinned stream = new Pinned(file);
        stream.isPinned = true;
        stream.close();
        stream.isPinned = false;
        stream.close();
    }

    //@ guarantees noleak;
    static void reopened(File file) throws IOException { //~ failed leak
        Reopened stream = new Reopened(new FileInputStream(file));
        stream.close();
        stream.reopen(file);
        stream.close();
    }
}
