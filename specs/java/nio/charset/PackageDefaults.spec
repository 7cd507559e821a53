package java.nio.charset;

final class PackageDefaults extends surety.Exceptions {
    /*@ ensures \result != null && \fresh(\result); signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong;
      @ covers "Charset.newDecoder Charset.newEncoder";
      @*/
    private static Object makeCoder(Object each);

    //@ assignable \nothing; guarantees nothrow;
    //@ covers "Charset.canEncode Charset.displayName() CoderResult.is* Charset*coder.charset";
    private static void read(Object each);

    //@ signals (RuntimeException) true; assignable \nothing; guarantees strong;
    //@ covers "Charset.isSupported CoderResult.throwException";
    private static void examine(Object each);
}
