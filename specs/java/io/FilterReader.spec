package java.io;

public abstract class FilterReader extends Reader {
    protected /*@ wrapped @*/ Reader in;

    /*@ ensures this.in == in && theRoot == in.theRoot && theStream == in.theStream;
      @ signals (NullPointerException) in == null;
      @ assignable \nothing; guarantees strong;
      @ calls \nothing;
      @*/
    protected FilterReader(Reader in);
}
