// A thread-local variable keeps a resource only until it is removed.
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

class ThreadsStream {
    private final ThreadLocal<InputStream> current = new ThreadLocal<>();

    //@ guarantees noleak;
    void openAndForget(String path) throws IOException { //~ failed leak
        current.set(new FileInputStream(path));
        current.remove();
    }

    //@ guarantees noleak;
    void open(String path) throws IOException { //~ proved
        current.set(new FileInputStream(path));
    }
}
