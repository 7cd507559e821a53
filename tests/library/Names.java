import java.util.List;

/** The JDK's classes by the names that specs use. */
final class Names {
    private static final List<String> PACKAGES = List.of(
            "", "java.lang.", "java.util.", "java.io.", "java.net.", "java.nio.", "java.nio.file.",
            "java.sql.", "java.util.concurrent.locks.", "java.util.regex.", "java.util.zip.");

    private Names() { }

    /** Null if there is none. */
    static Class<?> jdkClass(String binaryName) {
        try {
            return Class.forName(binaryName, false, ClassLoader.getPlatformClassLoader());
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    static Class<?> written(String name) {
        if (name.endsWith("[]")) return written(name.substring(0, name.length() - 2)).arrayType();
        for (String prefix : PACKAGES) {
            Class<?> found = jdkClass(prefix + name.replace('.', '$'));
            if (found != null) return found;
        }
        return null;
    }
}
