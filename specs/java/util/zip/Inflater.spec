package java.util.zip;

import surety.Inflation;
import surety.Octets;

/** After `end`, most calls throw NullPointerException. */
public class Inflater {
    /** Stands for all that has been done to it. */
    //@ public ghost int theState;

    private final boolean isWrapped;
    private Inflation inflation;
    private int offered; // bytes of input that `inflate` has not used
    private boolean isEnded;

    //@ assignable \nothing; guarantees nothrow;
    public Inflater(boolean isBare) {
        isWrapped = !isBare;
        inflation = new Inflation(isWrapped);
    }

    //@ assignable \nothing; guarantees nothrow;
    public Inflater() { this(false); }

    /*@ signals (NullPointerException) octets == null;
      @ signals (ArrayIndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable theState; guarantees strong;
      @*/
    public void setInput(byte[] octets, int offset, int count) {
        Octets.checkRange(octets, offset, count);
        inflation.input.truncate(inflation.input.size() - offered);
        inflation.input.add(octets, offset, count);
        offered = count;
    }

    public void setInput(byte[] octets) { setInput(octets, 0, octets.length); }

    //@ ensures \result >= 0; assignable \nothing; guarantees nothrow;
    public int getRemaining() { return offered; }

    //@ assignable \nothing; guarantees nothrow;
    public boolean needsInput() { return offered == 0 && inflation.output.left() == 0; }

    //@ assignable \nothing; guarantees nothrow;
    public boolean needsDictionary() { return false; }

    //@ assignable \nothing; guarantees nothrow;
    public boolean finished() { return inflation.isComplete() && inflation.output.left() == 0; }

    /*@ ensures 0 <= \result <= count;
      @ signals_only DataFormatException, RuntimeException;
      @ assignable theState, octets[*]; guarantees basic;
      @*/
    public int inflate(byte[] octets, int offset, int count) throws DataFormatException {
        Octets.checkRange(octets, offset, count);
        open();
        if (offered > 0) inflation.advance();
        offered = inflation.unused();
        return inflation.output.take(octets, offset, count);
    }

    public int inflate(byte[] octets) throws DataFormatException {
        return inflate(octets, 0, octets.length);
    }

    //@ signals_only NullPointerException; assignable \nothing; guarantees strong;
    public long getBytesRead() { return open().input.size() - offered; }

    //@ signals_only NullPointerException; assignable \nothing; guarantees strong;
    public long getBytesWritten() { return open().output.taken(); }

    public int getTotalIn() { return (int) getBytesRead(); }
    public int getTotalOut() { return (int) getBytesWritten(); }

    //@ signals_only NullPointerException; assignable theState; guarantees strong;
    public void reset() {
        open();
        inflation = new Inflation(isWrapped);
        offered = 0;
    }

    //@ assignable theState; guarantees nothrow;
    public void end() { isEnded = true; }

    private Inflation open() {
        if (isEnded) throw new NullPointerException("Inflater has been closed");
        return inflation;
    }

    /** Each use of a stream that was given it works on it. */
    //@ assignable theState; guarantees nothrow; calls \nothing; hidden_step
    private void serveStream();
}
