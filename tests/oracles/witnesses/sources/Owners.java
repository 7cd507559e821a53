import java.io.*;
import java.sql.*;
import java.util.function.*;
import java.util.stream.BaseStream;

/** A callback may lend a resource, or take one over. Only evidence makes its loss a fault. */
class Owners {
    interface Holder { OutputStream stream() throws IOException; }
    interface Factory { OutputStream newStream() throws IOException; }
    interface Journal { OutputStream newest() throws IOException; }
    interface Pipeline { BaseStream<String, ?> open(); }
    interface Pool { void take(InputStream in); }
    interface Part { InputStream body() throws IOException; }
    interface Entry { InputStream content() throws IOException; }

    static class MemoryEntry implements Entry {
        MemoryEntry() { }
        MemoryEntry(int size) { }
        MemoryEntry(String name) { }

        public InputStream content() { return new ByteArrayInputStream(new byte[1]); }
    }

    static class FileEntry implements Entry {
        private final File file;

        FileEntry(File file) { this.file = file; }

        public InputStream content() throws IOException { return new FileInputStream(file); }
    }

    /** No witness can make one. */
    private static class Attachment implements Part {
        public InputStream body() throws IOException { return new FileInputStream("attachment"); }
    }

    /** Nor of this, which keeps what it opens. */
    private static class LazyHolder implements Holder {
        private OutputStream out;

        public OutputStream stream() throws IOException {
            if (out == null) out = new FileOutputStream("held");
            return out;
        }
    }

    static void lent(Holder holder) throws IOException { holder.stream().write(1); }

    static void supplied(Supplier<OutputStream> supplier) throws IOException { supplier.get().flush(); }

    static void notMade(Journal journal) throws IOException { journal.newest().write(1); }

    static void made(Factory factory) throws IOException { //~ witness leak
        factory.newStream().write(1); //~ mend try (OutputStream out = factory.newStream()) { out.write(1); }
    }

    static void usuallyClosed(Supplier<OutputStream> supplier) throws IOException { //~ witness leak
        OutputStream out = supplier.get();
        out.write(1); //~ mend try (out) { out.write(1); }
        out.close(); //~ mend
    }

    static void freshByContract(Connection connection) throws SQLException { //~ witness leak
        connection.prepareStatement("a").execute(); //~ mend try (PreparedStatement made = connection.prepareStatement("a")) { made.execute(); }
    }

    static int freshInAClass(Entry entry) throws IOException { //~ witness leak
        return entry.content().read(); //~ mend try (InputStream in = entry.content()) { return in.read(); }
    }

    static int freshInAHiddenClass(Part part) throws IOException { //~ witness leak
        return part.body().read(); //~ mend try (InputStream in = part.body()) { return in.read(); }
    }

    static boolean needsNoClosing(Pipeline pipeline, int depth) {
        return depth > 0 ? needsNoClosing(pipeline, depth / 2) : pipeline.open() != null;
    }

    static void handedOver(File file, Pool pool) throws IOException {
        InputStream in = new FileInputStream(file);
        try {
            pool.take(in);
        } catch (RuntimeException refused) {
            in.close();
            throw refused;
        }
    }

    static void onlyShown(File file, Pool pool, int share) throws IOException { //~ witness leak
        InputStream in = new FileInputStream(file);
        try { //~ mend try (in) {
            pool.take(in);
            share = 1 / share;
        } catch (IllegalStateException | NullPointerException ignored) {
            // It is closed all the same.
        }
        in.close();
    }
}
