package javax.naming;

import surety.Outside;

final class PackageDefaults {
    //@ assignable \nothing; guarantees nothrow; calls \nothing;
    //@ covers "RefAddr.getType RefAddr.getContent Reference.getAll Reference.getClassName";
    private static void read(Object each);

    // Each may run a provider's factory.
    /*@ signals (RuntimeException) true; signals (Error) true;
      @ assignable Outside.theNetwork; guarantees basic; calls each.*, \escaped;
      @ covers "InitialContext.new() *Context.lookup(String) *Context.close";
      @*/
    private static void use(Object each);
}
