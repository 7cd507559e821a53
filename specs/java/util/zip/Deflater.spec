package java.util.zip;

import surety.Deflation;
import surety.Octets;

/** After `end`, most calls throw NullPointerException. */
public class Deflater {
    public static final int DEFLATED = 8;
    public static final int NO_COMPRESSION = 0;
    public static final int BEST_SPEED = 1;
    public static final int BEST_COMPRESSION = 9;
    public static final int DEFAULT_COMPRESSION = -1;
    public static final int NO_FLUSH = 0;
    public static final int SYNC_FLUSH = 2;
    public static final int FULL_FLUSH = 3;

    /** Stands for all that has been done to it. */
    //@ public ghost int theState;

    private final boolean isWrapped;
    private Deflation deflation;
    private int level;
    private int offered; // bytes of input that `deflate` has not yet seen
    private boolean isFinishing;
    private boolean isEnded;

    //@ signals_only IllegalArgumentException; assignable \nothing; guarantees strong;
    public Deflater(int level, boolean isBare) {
        if (level < -1 || level > 9) throw new IllegalArgumentException();
        this.level = level;
        isWrapped = !isBare;
        deflation = new Deflation(isWrapped);
    }

    //@ signals_only IllegalArgumentException; assignable \nothing; guarantees strong;
    public Deflater(int level) { this(level, false); }

    //@ assignable \nothing; guarantees nothrow;
    public Deflater() { this(DEFAULT_COMPRESSION, false); }

    /*@ signals (NullPointerException) octets == null;
      @ signals (ArrayIndexOutOfBoundsException) !(0 <= count && 0 <= offset <= octets.length - count);
      @ assignable theState; guarantees strong;
      @*/
    public void setInput(byte[] octets, int offset, int count) {
        Octets.checkRange(octets, offset, count);
        deflation.input.truncate(deflation.input.size() - offered);
        deflation.input.add(octets, offset, count);
        offered = count;
    }

    public void setInput(byte[] octets) { setInput(octets, 0, octets.length); }

    /*@ signals (IllegalArgumentException) level < -1 || level > 9;
      @ assignable theState; guarantees strong;
      @*/
    public void setLevel(int level) {
        if (level < -1 || level > 9) throw new IllegalArgumentException("invalid compression level");
        this.level = level;
    }

    //@ assignable \nothing; guarantees nothrow;
    public boolean needsInput() { return offered == 0; }

    //@ assignable theState; guarantees nothrow;
    public void finish() { isFinishing = true; }

    //@ assignable \nothing; guarantees nothrow;
    public boolean finished() { return deflation.isComplete() && deflation.output.left() == 0; }

    /*@ ensures 0 <= \result <= count;
      @ signals_only RuntimeException; assignable theState, octets[*]; guarantees basic;
      @*/
    public int deflate(byte[] octets, int offset, int count, int flush) {
        Octets.checkRange(octets, offset, count);
        if (flush != NO_FLUSH && flush != SYNC_FLUSH && flush != FULL_FLUSH) {
            throw new IllegalArgumentException();
        }
        open().begin(level);
        if (!deflation.isComplete()) offered = 0;
        if (isFinishing) deflation.complete(level);
        else if (flush != NO_FLUSH) deflation.flush(level);
        return deflation.output.take(octets, offset, count);
    }

    public int deflate(byte[] octets, int offset, int count) {
        return deflate(octets, offset, count, NO_FLUSH);
    }

    public int deflate(byte[] octets) { return deflate(octets, 0, octets.length, NO_FLUSH); }

    //@ signals_only NullPointerException; assignable \nothing; guarantees strong;
    public long getBytesRead() { return open().input.size() - offered; }

    //@ signals_only NullPointerException; assignable \nothing; guarantees strong;
    public long getBytesWritten() { return open().output.taken(); }

    public int getTotalIn() { return (int) getBytesRead(); }
    public int getTotalOut() { return (int) getBytesWritten(); }

    //@ signals_only NullPointerException; assignable theState; guarantees strong;
    public void reset() {
        open();
        deflation = new Deflation(isWrapped);
        offered = 0;
        isFinishing = false;
    }

    //@ assignable theState; guarantees nothrow;
    public void end() { isEnded = true; }

    //@ assignable \nothing; guarantees nothrow;
    boolean shouldFinish() { return isFinishing; }

    private Deflation open() {
        if (isEnded) throw new NullPointerException("Deflater has been closed");
        return deflation;
    }

    /** Each use of a stream that was given it works on it. */
    //@ assignable theState; guarantees nothrow; calls \nothing; hidden_step
    private void serveStream();
}
