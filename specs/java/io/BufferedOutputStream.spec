package java.io;

public class BufferedOutputStream extends FilterOutputStream {
    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ assignable \nothing; guarantees strong;
      @*/
    public BufferedOutputStream(OutputStream out);

    /*@ ensures this.out == out && theRoot == out.theRoot;
      @ signals (NullPointerException) out == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public BufferedOutputStream(OutputStream out, int size);
}
