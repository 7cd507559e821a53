package java.io;

/** The JDK's own field `written` hides the ghost here. */
public class DataOutputStream extends FilterOutputStream {
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public DataOutputStream(OutputStream out);

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeBoolean(boolean value) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeByte(int value) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeShort(int value) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeChar(int value) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeInt(int value) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeLong(long value) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeFloat(float value) throws IOException;

    /*@ signals_only IOException; assignable ((OutputStream) this).written, theRoot.written;
      @ guarantees basic;
      @*/
    public final void writeDouble(double value) throws IOException;

    /*@ signals (NullPointerException) text == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public final void writeUTF(String text) throws IOException;

    /*@ signals (NullPointerException) text == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public final void writeBytes(String text) throws IOException;

    /*@ signals (NullPointerException) text == null;
      @ assignable ((OutputStream) this).written, theRoot.written; guarantees basic;
      @*/
    public final void writeChars(String text) throws IOException;
}
