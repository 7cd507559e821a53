// The one given Source wraps another, so the real ones come from code that is not given.
import java.io.IOException;
import java.io.InputStream;

public class OnlyDecorated {
    public interface Source {
        InputStream open() throws IOException;
    }

    public static final class Logging implements Source {
        private final Source inner;

        public Logging(Source inner) { this.inner = inner; }

        public InputStream open() throws IOException { return inner.open(); }
    }

    int reads;

    //@ guarantees strong;
    public int first(Source source) throws IOException { //~ failed
        InputStream in = source.open();
        reads++;
        return in.read();
    }
}
