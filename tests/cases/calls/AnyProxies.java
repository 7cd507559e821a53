import java.lang.reflect.Proxy;

/** A proxy whose interfaces are not all literals may implement any. */
class AnyProxies {
    interface Local { int size(); }

    static final class Empty implements Local {
        public int size() { return 0; }
    }

    static Object make(Class<?> type) {
        Class<?>[] types = {Runnable.class, Runnable.class};
        java.util.Arrays.fill(types, 1, 2, type);
        return Proxy.newProxyInstance(null, types, (proxy, method, all) -> 1);
    }

    //@ requires local != null; ensures \result == 0; signals_only Throwable;
    static int ask(Local local) { return local.size(); } //~ failed postcondition
}
