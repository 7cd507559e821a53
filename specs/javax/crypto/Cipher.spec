package javax.crypto;

/** Only named, so that the cipher streams can be typed without a JDK. */
public class Cipher {
    /** Stands for all that it has been given. */
    //@ public ghost int accessed;

    private Cipher();

    /** Each use of a stream that was given it works on it. */
    //@ assignable accessed; guarantees nothrow; calls \nothing; hidden_step
    private void serveStream();
}
