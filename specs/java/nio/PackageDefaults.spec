package java.nio;

final class PackageDefaults {
    /*@ ensures \result != null && \fresh(\result); signals (RuntimeException) true;
      @ assignable \nothing; guarantees strong; calls each.length;
      @ covers "CharBuffer.wrap CharBuffer.allocate CharBuffer.slice";
      @*/
    private static Object make(Object each);
}
