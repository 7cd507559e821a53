package java.nio.charset;

public abstract class CharsetEncoder {
    /** Stands for its settings, and for how far it has come in a text. */
    //@ public ghost int accessed;

    private CharsetEncoder();

    /*@ ensures \result == this; signals (IllegalArgumentException) true;
      @ assignable accessed; guarantees strong;
      @ covers "onMalformedInput onUnmappableCharacter reset";
      @*/
    private CharsetEncoder adjust();

    //@ signals (RuntimeException) true; assignable accessed; guarantees basic; callback
    //@ covers "canEncode";
    private void attempt();

    /** Each use of a stream that was given it works on it. */
    //@ assignable accessed; guarantees nothrow; calls \nothing; hidden_step
    private void serveStream();
}
