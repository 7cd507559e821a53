package java.io;

public class FilterOutputStream extends OutputStream {
    protected /*@ wrapped @*/ OutputStream out;

    public FilterOutputStream(OutputStream out) { this.out = out; }

    public void write(int octet) throws IOException { out.write(octet); }
    public void write(byte[] octets) throws IOException { write(octets, 0, octets.length); }
    public void flush() throws IOException { out.flush(); }

    public void write(byte[] octets, int offset, int count) throws IOException {
        super.write(octets, offset, count);
    }

    public void close() throws IOException {
        try (OutputStream closing = out) {
            flush();
        }
    }
}
