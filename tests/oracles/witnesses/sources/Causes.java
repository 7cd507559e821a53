import java.io.*;
import java.util.function.Consumer;
import java.util.zip.*;

/** Each root cause is one finding, in the method that has it. */
class Causes {
    interface Source {
        ZipEntry entry();
        InputStream open() throws IOException;
    }

    static boolean startAlike(Source one, Source other) throws IOException { //~ witness leak twice
        InputStream first = one.open(); //~ mend try (InputStream first = one.open();
        InputStream second = other.open(); //~ mend InputStream second = other.open()) {
        return first.read() == second.read(); //~ mend return first.read() == second.read(); }
    }

    static int wrapped(File file) throws IOException { //~ witness leak
        DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(file)));
        return in.read(); //~ mend try (in) { return in.read(); }
    }

    static int throughOverload(String path) throws IOException { return wrapped(new File(path)); }

    static int borrowed(InputStream in) throws IOException { return new BufferedInputStream(in).read(); }

    static int intoParameter(Source source, InputStream in) throws IOException { //~ witness leak
        if (in.read() >= 0) return 0;
        in = source.open();
        return in.read(); //~ mend try (InputStream opened = in) { return opened.read(); }
    }

    static void add(Source source, ZipOutputStream out) throws IOException { //~ witness leak
        out.putNextEntry(source.entry());
        source.open().transferTo(out); //~ mend try (InputStream in = source.open()) { in.transferTo(out); }
        out.closeEntry();
    }

    static void each(File folder, Source source) { visit(folder, visitorOf(source)); }

    private static void visit(File folder, Consumer<File> visitor) { visitor.accept(folder); }

    private static Consumer<File> visitorOf(Source source) {
        return new Consumer<File>() {
            public void accept(File file) { //~ witness leak
                try {
                    source.open().read(); //~ mend try (InputStream in = source.open()) { in.read(); }
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            }
        };
    }

    static class Settings {
        private boolean isCancelled;

        void setCancelled(boolean isCancelled) { this.isCancelled = isCancelled; }
    }

    static void mark(File file, Settings settings) throws IOException { //~ witness leak
        if (settings == null) return;
        RandomAccessFile out = new RandomAccessFile(file, "rw");
        out.writeInt(1); //~ mend try (out) { out.writeInt(1); }
        if (!settings.isCancelled) out.close(); //~ mend out.close();
    }

    static class Tee implements Closeable {
        private final OutputStream first;
        private final OutputStream second;
        private final OutputStream third;

        Tee(OutputStream first, OutputStream second, OutputStream third) {
            this.first = first;
            this.second = new BufferedOutputStream(second);
            this.third = new BufferedOutputStream(third);
        }

        public void close() throws IOException { //~ witness leak twice
            first.close(); //~ mend try (second; third) { first.close(); }
            second.close(); //~ mend
            third.close(); //~ mend
        }
    }

    static class Forgetful implements Closeable {
        private Writer out;

        Forgetful(Writer out) { this.out = out; }

        public void close() throws IOException { //~ witness leak
            Writer closing = out;
            out = null;
            if (closing == null) return;
            closing.flush(); //~ mend try (closing) { closing.flush(); }
            closing.close(); //~ mend
        }
    }

    static class Packer implements Closeable {
        private final Deflater deflater = new Deflater();
        private final OutputStream out;

        Packer(OutputStream out) { this.out = out; }

        public void close() throws IOException { //~ witness leak
            byte[] block = new byte[64];
            deflater.finish();
            out.write(block, 0, deflater.deflate(block)); //~ mend try (out) { out.write(block, 0, deflater.deflate(block)); }
            out.close(); //~ mend
        }
    }
}
