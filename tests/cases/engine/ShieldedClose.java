import java.io.*;

// A wrapper whose `close()` closes nothing leaves the stream within it open.
class ShieldedClose {
    static class Shield extends FilterInputStream {
        Shield(InputStream inner) { super(inner); }
        @Override public void close() { }
    }

    static class Tracker extends FilterInputStream {
        boolean isClosed;
        Tracker(InputStream inner) { super(inner); }
        @Override public void close() throws IOException { isClosed = true; super.close(); }
    }

    //@ guarantees noleak;
    static void shielded(String path) throws IOException { //~ failed leak
        new Shield(new FileInputStream(path)).close();
    }

    //@ guarantees noleak;
    static void shieldedWithin(String path) throws IOException { //~ failed leak
        new DataInputStream(new Shield(new FileInputStream(path))).close();
    }

    //@ guarantees noleak;
    static void closedApart(String path) throws IOException { //~ proved
        try (InputStream file = new FileInputStream(path)) {
            new Shield(file).close();
        }
    }

    //@ guarantees noleak;
    static void tracked(String path) throws IOException { //~ proved
        new Tracker(new FileInputStream(path)).close();
    }

    //@ guarantees noleak;
    static void trackedWithin(String path) throws IOException { //~ proved
        new DataInputStream(new Tracker(new FileInputStream(path))).close();
    }
}
