import java.io.*;

// What `super(…)` has opened is lost if the constructor then throws.
class OpenedBySuper {
    static class Checked extends FileInputStream {
        //@ guarantees noleak;
        Checked(File file, int limit) throws IOException { //~ failed leak
            super(file);
            if (limit < 0) throw new IOException("negative");
        }

        //@ guarantees noleak;
        Checked(File file) throws IOException { //~ proved
            super(file);
        }

        //@ guarantees noleak;
        Checked(File file, boolean isWanted) throws IOException { //~ proved
            this(file);
            if (!isWanted) {
                super.close();
                throw new IOException("unwanted");
            }
        }
    }

    static final class Further extends Checked {
        //@ guarantees noleak;
        Further(File file, int parts) throws IOException { //~ failed leak
            super(file);
            int each = 100 / parts;
        }
    }

    static final class Wrapper extends BufferedReader {
        //@ guarantees noleak;
        Wrapper(Reader lent, int parts) { //~ proved
            super(lent);
            int each = 100 / parts;
        }

        //@ guarantees noleak;
        Wrapper(File file, int parts) throws IOException { //~ failed leak
            super(new FileReader(file));
            int each = 100 / parts;
        }
    }

    static final class Zeros extends InputStream {
        //@ guarantees noleak;
        Zeros(int count) { //~ proved
            if (count < 0) throw new IllegalArgumentException();
        }

        @Override public int read() { return 0; }
    }

    static final class InField {
        private final InputStream stream;

        //@ guarantees noleak;
        InField(File file, int parts) throws IOException { //~ failed leak
            stream = new FileInputStream(file);
            int each = 100 / parts;
        }
    }
}
