package java.io;

import java.util.Objects;

public class BufferedReader extends Reader {
    private Reader in;
    private boolean followsReturn;

    //@ ghost final wrapped Reader theSource;

    /*@ ensures theSource == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public BufferedReader(Reader in) { this.in = Objects.requireNonNull(in); }

    /*@ ensures theSource == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public BufferedReader(Reader in, int size) {
        this(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
    }

    /*@ signals_only IOException; assignable consumed, theRoot.consumed, theStream.consumed;
      @ guarantees basic;
      @*/
    public String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int unit = read();
        for (; unit >= 0 && unit != '\n' && unit != '\r'; unit = read()) line.append((char) unit);
        followsReturn = unit == '\r';
        return unit < 0 && line.length() == 0 ? null : line.toString();
    }

    public int read(char[] units, int offset, int count) throws IOException {
        Objects.checkFromIndexSize(offset, count, units.length);
        int done = 0;
        for (int unit; done < count && (unit = read()) >= 0; ) units[offset + done++] = (char) unit;
        return done == 0 && count > 0 ? -1 : done;
    }

    public void close() throws IOException {
        Reader closing = in;
        in = null;
        if (closing != null) closing.close();
    }

    public int read() throws IOException {
        if (in == null) throw new IOException("Stream closed");
        int unit = in.read();
        if (followsReturn && unit == '\n') unit = in.read();
        followsReturn = false;
        return unit;
    }
}
