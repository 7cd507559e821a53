// Given code that reflection runs counts as run by that call.
import java.io.*;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;

public class Reflection {
    public static class Plugin extends FileInputStream {
        public Plugin() throws IOException { super("plugin"); }
    }

    public static class Session implements AutoCloseable {
        public void close() { }
    }

    public static class Careless {
        public Careless() throws IOException { new FileInputStream("settings").read(); }
    }

    public static class Loading {
        static int first;

        static {
            try {
                first = new FileInputStream("settings").read();
            } catch (IOException e) {
                first = -1;
            }
        }
    }

    public static class Plain {
        public static void quiet() { }
        public static void careless() throws IOException { new FileInputStream("in").read(); }
        public static Reader open() throws IOException { return new FileReader("in"); }
    }

    static class Stored implements Serializable {
        private void readObject(ObjectInputStream in) throws IOException {
            new FileInputStream("settings").read();
        }

        private void writeObject(ObjectOutputStream out) { }

        //@ guarantees noleak;
        static Object load(ObjectInputStream in) throws Exception { //~ unknown limit
            return in.readObject();
        }

        //@ guarantees noleak;
        void save(ObjectOutputStream out) throws IOException { out.writeObject(this); } //~ proved
    }

    private static final Class<?> KIND = Session.class;

    //@ guarantees noleak;
    void dropsPlugin() throws Exception { //~ failed leak
        Plugin.class.getDeclaredConstructor().newInstance();
    }

    //@ guarantees noleak;
    void closesPlugin() throws Exception { //~ proved
        Plugin.class.getDeclaredConstructor().newInstance().close();
    }

    //@ guarantees noleak;
    void dropsSession() throws Exception { KIND.getConstructor().newInstance(); } //~ failed leak

    //@ guarantees noleak;
    Object givesSession() throws Exception { return KIND.getConstructor().newInstance(); } //~ proved

    //@ guarantees noleak;
    void closesSession() throws Exception { //~ proved
        try (Session session = Session.class.getConstructor().newInstance()) { }
    }

    //@ guarantees noleak;
    void dropsLibrarys() throws Exception { //~ failed leak
        FileReader.class.getConstructor(String.class).newInstance("in");
    }

    //@ guarantees noleak;
    void dropsLibrarysByName() throws Exception { //~ failed leak
        Class.forName("java.io.FileReader").getConstructor(String.class).newInstance("in");
    }

    //@ guarantees noleak;
    void dropsHarmless() throws Exception { //~ proved
        Class.forName("java.lang.StringBuilder").getConstructor().newInstance();
    }

    //@ guarantees noleak;
    Object makesCareless() throws Exception { //~ unknown limit
        return Class.forName("Reflection$Careless").getConstructor().newInstance();
    }

    //@ guarantees noleak;
    Object makesAny(Class<?> kind) throws Exception { //~ unknown limit
        return kind.getConstructor().newInstance();
    }

    //@ guarantees noleak;
    void makesPlain() throws Exception { Plain.class.getConstructor().newInstance(); } //~ proved

    //@ guarantees noleak;
    void makesPlainAsSubclass() throws Exception { //~ proved
        Class.forName("Reflection$Plain").asSubclass(Plain.class).getConstructor().newInstance();
    }

    //@ guarantees noleak;
    void dropsSessionAsSubclass() throws Exception { //~ failed leak
        Class.forName("Reflection$Session").asSubclass(Object.class).getConstructor().newInstance();
    }

    //@ guarantees noleak;
    void loadsLeaking() throws Exception { Class.forName("Reflection$Loading"); } //~ unknown limit

    //@ guarantees noleak;
    void loadsPlain() throws Exception { Class.forName("Reflection$Plain"); } //~ proved

    //@ guarantees noleak;
    void callsCareless() throws Exception { //~ unknown limit
        Method method = Plain.class.getMethod("careless");
        method.invoke(null);
    }

    //@ guarantees noleak;
    void callsByHandle() throws Throwable { //~ unknown limit
        MethodHandles.lookup().findStatic(Plain.class, "careless", MethodType.methodType(void.class))
            .invoke();
    }

    //@ guarantees noleak;
    void dropsResult() throws Exception { Plain.class.getMethod("open").invoke(null); } //~ failed leak

    //@ guarantees noleak;
    void callsQuiet() throws Exception { Plain.class.getMethod("quiet").invoke(null); } //~ proved
}
