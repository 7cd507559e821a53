import java.lang.reflect.*;

/** Implements any interface: it answers a number of calls with zero or null, and then throws. */
final class StandIn implements InvocationHandler {
    /** What the test's own objects throw. */
    static final class Refusal extends RuntimeException {
        Refusal(String method) { super(method, null, false, false); }
    }

    private int answers;

    private StandIn(int answers) { this.answers = answers; }

    static Object of(Class<?> type, int answers) {
        return Proxy.newProxyInstance(StandIn.class.getClassLoader(), new Class<?>[] {type},
                                      new StandIn(answers));
    }

    @Override public Object invoke(Object proxy, Method method, Object[] arguments) {
        if (answers-- <= 0) throw new Refusal(method.getName());
        Class<?> result = method.getReturnType();
        return result == void.class ? null : Array.get(Array.newInstance(result, 1), 0);
    }

    /** An element whose `hashCode`, `equals`, `compareTo` and `toString` all throw. */
    static final class Hostile implements Comparable<Object> {
        @Override public int hashCode() { throw new Refusal("hashCode"); }
        @Override public boolean equals(Object other) { throw new Refusal("equals"); }
        @Override public int compareTo(Object other) { throw new Refusal("compareTo"); }
        @Override public String toString() { throw new Refusal("toString"); }
    }
}
