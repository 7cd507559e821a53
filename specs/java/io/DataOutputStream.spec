package java.io;

/** The JDK's own field `written` hides the ghost here. */
public class DataOutputStream extends FilterOutputStream {
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public DataOutputStream(OutputStream out) { super(out); }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeBoolean(boolean value) throws IOException { give(value ? 1 : 0, 1); }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeByte(int value) throws IOException { give(value, 1); }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeShort(int value) throws IOException { give(value, 2); }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeChar(int value) throws IOException { give(value, 2); }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeInt(int value) throws IOException { give(value, 4); }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeLong(long value) throws IOException { give(value, 8); }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeFloat(float value) throws IOException;

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeDouble(double value) throws IOException;

    /*@ signals (NullPointerException) text == null || out == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public final void writeUTF(String text) throws IOException;

    /*@ signals (NullPointerException) text == null || out == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public final void writeBytes(String text) throws IOException;

    /*@ signals (NullPointerException) text == null || out == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public final void writeChars(String text) throws IOException;

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public void write(int octet) throws IOException { out.write(octet); }

    /*@ signals (NullPointerException) octets == null || out == null;
      @ signals (IndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public void write(byte[] octets, int offset, int count) throws IOException {
        out.write(octets, offset, count);
    }

    /*@ signals (NullPointerException) out == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public void flush() throws IOException { out.flush(); }

    private void give(long value, int count) throws IOException {
        byte[] octets = new byte[count];
        for (int at = 0; at < count; at++) octets[at] = (byte) (value >> 8 * (count - 1 - at));
        if (count == 1) out.write((int) value);
        else out.write(octets, 0, count);
    }
}
