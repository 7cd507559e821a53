package java.io;

public class BufferedInputStream extends FilterInputStream {
    //@ ensures this.in == in && theRoot == in.theRoot; assignable \nothing; guarantees nothrow;
    public BufferedInputStream(InputStream in);

    /*@ ensures this.in == in && theRoot == in.theRoot;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @*/
    public BufferedInputStream(InputStream in, int size);
}
