package javax.crypto;

/** Only named, so that the cipher streams can be typed without a JDK. */
public class Cipher {
    private Cipher();
}
