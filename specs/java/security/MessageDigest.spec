package java.security;

/** Only named, so that the digesting streams can be typed without a JDK. */
public abstract class MessageDigest extends MessageDigestSpi {
    protected MessageDigest(String algorithm);
}
