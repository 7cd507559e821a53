package java.io;

public class FilterOutputStream extends OutputStream {
    protected /*@ wrapped @*/ OutputStream out;

    public FilterOutputStream(OutputStream out) { this.out = out; }

    public void write(int octet) throws IOException { out.write(octet); }
    public void flush() throws IOException { out.flush(); }

    public void close() throws IOException {
        try (OutputStream closing = out) {
            flush();
        }
    }
}
