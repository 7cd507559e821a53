import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;

/** An array of literals may change before the call, if there is another way to it. */
class CopiedProxies {
    interface Local { int size(); }

    static final class Empty implements Local {
        public int size() { return 0; }
    }

    static Class<?>[] types;

    static InvocationHandler handler() {
        types[0] = Local.class;
        return (proxy, method, all) -> 1;
    }

    static Object make() {
        return Proxy.newProxyInstance(null, types = new Class<?>[] {Runnable.class}, handler());
    }

    //@ requires local != null; ensures \result == 0; signals_only Throwable;
    static int ask(Local local) { return local.size(); } //~ failed postcondition
}
