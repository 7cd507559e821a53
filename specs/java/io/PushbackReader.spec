package java.io;

public class PushbackReader extends FilterReader {
    /*@ ensures this.in == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PushbackReader(Reader in);

    /*@ ensures this.in == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public PushbackReader(Reader in, int size);

    //@ signals_only IOException; assignable consumed; guarantees strong; calls \nothing;
    public void unread(int unit) throws IOException;
}
