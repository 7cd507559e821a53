package java.security;

/** Only named, so that the digesting streams can be typed without a JDK. */
public abstract class MessageDigest extends MessageDigestSpi {
    /** Stands for all that it has been given. */
    //@ public ghost int accessed;

    protected MessageDigest(String algorithm);

    /** Each use of a stream that was given it works on it. */
    //@ assignable accessed; guarantees nothrow; calls \nothing; hidden_step
    private void serveStream();
}
