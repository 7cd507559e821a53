package surety;

/** For a package whose objects come from providers, and run the handlers that they were given. */
public class Services {
    // A provider that cannot be loaded is an Error.
    /*@ ensures \result != null; signals (RuntimeException) true; signals (Error) true;
      @ assignable \nothing; guarantees strong; calls each.*, \escaped;
      @ covers "*Factory.new* !*.new !*(Source) DocumentBuilder.newDocument XPath.compile";
      @*/
    private static Object make(Object each);

    /*@ signals (RuntimeException) true; assignable Outside.theSettings; guarantees basic;
      @ calls each.*, \escaped;
      @ covers "*Factory.set* DocumentBuilder.set* Transformer.set* XPath.set*";
      @*/
    private static void adjust(Object each);
}
