// To leave a stream open is no fault if closing it would do nothing.
import java.io.InputStream;

class IdleClose {
    static class Zeros extends InputStream {
        public int read() { return 0; }
    }

    static final class Counted extends Zeros {
        static int closes;

        public void close() { closes++; }
    }

    static final class Quiet extends Zeros {
        public void close() { }
    }

    static int quiet() { return new Quiet().read(); } //~ doubted

    static int idle() { return new Zeros().read(); } //~ doubted

    static int counted() { return new Counted().read(); } //~ flagged leak
}
