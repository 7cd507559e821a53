package java.io;

public class BufferedOutputStream extends FilterOutputStream {
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final int room;

    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public BufferedOutputStream(OutputStream out) { this(out, 8192); }

    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        room = size;
    }

    /*@ signals (NullPointerException) out == null;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(int octet) throws IOException {
        if (pending.size() >= room) drain();
        pending.write(octet);
    }

    /*@ signals (NullPointerException) octets == null || out == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        if (count >= room || count > room - pending.size()) drain();
        (count >= room ? out : pending).write(octets, offset, count);
    }

    /*@ signals (NullPointerException) out == null;
      @ assignable written, theRoot.written; guarantees basic;
      @*/
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        if (pending.size() > 0) out.write(pending.toByteArray(), 0, pending.size());
        pending.reset();
    }
}
