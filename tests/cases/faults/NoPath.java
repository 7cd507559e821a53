// A path takes feasible branches only, and does not hope that a callee forgot a resource.
import java.io.*;
import java.net.Socket;
import java.util.concurrent.Semaphore;

class NoPath {
    private final Semaphore seats = new Semaphore(1);

    static native void unseen(Socket socket);

    static void given(String host) throws IOException { unseen(new Socket(host, 7)); } //~ doubted

    void correlated(boolean isLimited, Runnable task) { //~ clean
        if (isLimited) seats.acquireUninterruptibly();
        try { task.run(); } finally { if (isLimited) seats.release(); }
    }

    void uncorrelated(boolean takes, boolean gives, Runnable task) { //~ flagged leak
        if (takes) seats.acquireUninterruptibly();
        try { task.run(); } finally { if (gives) seats.release(); }
    }

    void meantToKeep() { seats.acquireUninterruptibly(); } //~ doubted
}
