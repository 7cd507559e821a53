package java.io;

public class LineNumberReader extends BufferedReader {
    /*@ ensures theSource == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public LineNumberReader(Reader in);

    /*@ ensures theSource == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ signals (IllegalArgumentException) size <= 0;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    public LineNumberReader(Reader in, int size);
}
