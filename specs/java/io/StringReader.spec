package java.io;

import java.util.Objects;

public /*@ needs_no_closing @*/ class StringReader extends Reader {
    private String text;
    private int next;

    /*@ ensures theRoot == this && \fresh(theStream);
      @ signals (NullPointerException) text == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public StringReader(String text) { this.text = text.toString(); }

    //@ assignable consumed; guarantees nothrow;
    public void close() { text = null; }

    //@ calls \nothing; retains \nothing;
    public int read(char[] units, int offset, int count) throws IOException {
        if (text == null) throw new IOException("Stream closed");
        Objects.checkFromIndexSize(offset, count, units.length);
        int done = 0;
        while (done < count && next < text.length()) units[offset + done++] = text.charAt(next++);
        return done == 0 && count > 0 ? -1 : done;
    }

    public int read() throws IOException { return super.read(); }
}
