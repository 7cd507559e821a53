package java.io;

import java.util.Objects;

public class BufferedWriter extends Writer {
    private final StringBuilder pending = new StringBuilder();
    private Writer out;

    //@ ghost final wrapped Writer theTarget;

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public BufferedWriter(Writer out) { this.out = Objects.requireNonNull(out); }

    /*@ ensures theTarget == out && theRoot == out.theRoot && theStream == out.theStream;
      @ signals (NullPointerException) out == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public BufferedWriter(Writer out, int size);

    /*@ signals_only IOException; assignable written, theRoot.written, theStream.written;
      @ guarantees basic;
      @*/
    public void newLine() throws IOException { write(System.lineSeparator()); }

    public void write(char[] units, int offset, int count) throws IOException {
        if (out == null) throw new IOException("Stream closed");
        pending.append(new String(units, offset, count));
    }

    public void flush() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        drain(out);
        out.flush();
    }

    public void close() throws IOException {
        Writer closing = out;
        out = null;
        if (closing != null) finish(closing);
    }

    public void write(int unit) throws IOException { super.write(unit); }

    public void write(String text, int offset, int count) throws IOException {
        super.write(text, offset, count);
    }

    private void finish(Writer target) throws IOException { try (target) { drain(target); } }

    private void drain(Writer target) throws IOException {
        char[] units = pending.toString().toCharArray();
        if (units.length > 0) target.write(units, 0, units.length);
        pending.setLength(0);
    }
}
