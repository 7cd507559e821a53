import java.net.URL;
import java.net.URLClassLoader;

class ClassLoading {
    static int loads;
    int other;

    private static final class Counting extends ClassLoader {
        protected Class<?> findClass(String name) { loads++; return Object.class; }
    }

    //@ requires loader != null; ensures other == \old(other); signals_only Throwable;
    Class<?> load(ClassLoader loader) throws Exception { return loader.loadClass("a"); } //~ proved

    //@ ensures \result; signals_only Throwable;
    static boolean own() throws Exception { //~ failed postcondition
        ClassLoader loader = new Counting();
        int before = loads;
        loader.loadClass("a");
        return loads == before;
    }

    //@ ensures \result; signals_only Throwable;
    static boolean parent() throws Exception { //~ failed postcondition
        ClassLoader loader = new URLClassLoader(new URL[0], new Counting());
        int before = loads;
        loader.loadClass("a");
        return loads == before;
    }
}
