// What Lombok does to code, in a project that is not compiled.
//~ no-javac
import java.io.*;
import java.util.ArrayList;
import lombok.*;

class Lombok {
    @Data
    private static class Point {
        private int x;

        //@ ensures \result == 1;
        static int one() { return 1; } //~ proved
    }

    @ToString
    private static final class Named {
        private final Object name = null;
    }

    private static final class Plain { }

    //@ guarantees nothrow;
    static int getter(Point point) { //~ unknown unsupported
        return point.getX(); //~ warning cannot see the members that Lombok adds to 'Lombok.Point'
    }

    //@ guarantees nothrow;
    static Object generatedOverride() { //~ unknown unsupported
        Object named = new Named();
        return named.toString();
    }

    //@ guarantees nothrow;
    static int checked(@NonNull String text) { return 0; } //~ failed exception

    //@ requires text != null; guarantees nothrow;
    static int passed(@NonNull String text) { return 0; } //~ proved

    //@ signals_only IOException;
    @SneakyThrows
    static void sneaky() { throw new IOException(); } //~ proved

    //@ guarantees nothrow;
    @SneakyThrows
    static void sneakyThrows() { throw new IOException(); } //~ failed exception

    //@ guarantees noleak;
    static void cleaned(String path) throws IOException { //~ proved
        @Cleanup InputStream in = new FileInputStream(path);
        @Cleanup OutputStream out = new FileOutputStream(path);
        out.write(in.read());
    }

    //@ guarantees noleak;
    static void halfCleaned(String path) throws IOException { //~ failed leak
        InputStream in = new FileInputStream(path);
        @Cleanup OutputStream out = new FileOutputStream(path);
        in.close();
    }

    //@ guarantees noleak;
    static void flushed(String path) throws IOException { //~ unknown unsupported
        @Cleanup("flush") OutputStream out = new FileOutputStream(path);
    }

    @lombok.experimental.ExtensionMethod(java.util.Objects.class)
    private static final class Extended {
        //@ signals (NullPointerException) true; ensures false;
        static String ofNull() { return ((Object) null).toString(); } //~ unknown unsupported
    }

    //@ ensures \result == 0;
    static int inferred() { //~ proved
        val list = new ArrayList<String>();
        return list.size();
    }
}
