package java.security;

/** There is no security manager. */
public final class AccessController {
    private AccessController() { }

    public static <T> T doPrivileged(PrivilegedAction<T> action) { return action.run(); }
}
