import java.lang.reflect.Proxy;

/** A proxy implements only the interfaces that it is made for. */
class NamedProxies {
    interface Remote { int size(); }
    interface Wide extends Remote { }
    interface Local { int size(); }

    static final class Empty implements Remote, Local {
        public int size() { return 0; }
    }

    static Object make() {
        return Proxy.newProxyInstance(null, new Class<?>[] {Wide.class}, (proxy, method, all) -> 1);
    }

    //@ requires local != null; ensures \result == 0; signals_only Throwable;
    static int ask(Local local) { return local.size(); } //~ proved

    //@ requires remote != null; ensures \result == 0; signals_only Throwable;
    static int ask(Remote remote) { return remote.size(); } //~ failed postcondition
}
