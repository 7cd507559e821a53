// These wrappers do not close their sink if their own last write throws.
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipOutputStream;

class UnfinishedClose {
    //@ guarantees noleak;
    static void zip(File file) throws IOException { //~ failed leak
        new ZipOutputStream(new FileOutputStream(file)).close();
    }

    //@ guarantees noleak;
    static void zipSafely(File file) throws IOException { //~ proved
        try (OutputStream sink = new FileOutputStream(file);
             OutputStream zip = new ZipOutputStream(sink)) { }
    }

    //@ guarantees noleak;
    static void print(File file) throws IOException { //~ failed leak
        new PrintStream(new DeflaterOutputStream(new FileOutputStream(file))).close();
    }

    //@ guarantees noleak;
    static void serialise(File file) throws IOException { //~ failed leak
        OutputStream sink = new FileOutputStream(file);
        OutputStream objects;
        try {
            objects = new ObjectOutputStream(sink);
        } catch (IOException e) {
            sink.close();
            throw e;
        }
        objects.close();
    }

    //@ guarantees noleak;
    static void closeSinkOnFailure(File file) throws IOException { //~ proved
        OutputStream sink = new FileOutputStream(file);
        try {
            new DeflaterOutputStream(sink).close();
        } catch (Throwable e) {
            sink.close();
            throw e;
        }
    }

    //@ requires out != null;
    //@ signals_only IOException;
    static void closeAfterFailure(GZIPOutputStream out) throws IOException { out.close(); } //~ failed
}
