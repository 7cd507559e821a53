// A wrapper or a view passes a call on: to a given override, or to a class that does more than its
// supertype's contract says.
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PrintWriter;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Scanner;
import java.util.Set;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.zip.ZipOutputStream;

class BehindWrappers {
    static int uses;

    private static final class Source extends InputStream {
        @Override public int read() { return uses++ & 1; }
    }

    private static final class Sink extends OutputStream {
        @Override public void write(int octet) { uses++; }
    }

    private static final class Numbers extends AbstractList<String> {
        @Override public int size() { return 1; }
        @Override public String get(int index) { uses++; return ""; }
    }

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void wrapOnly() { new BufferedReader(new InputStreamReader(new Source())); } //~ proved

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void readLine() throws IOException { //~ failed postcondition
        new BufferedReader(new InputStreamReader(new Source())).readLine();
    }

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void readInt() throws IOException { new DataInputStream(new Source()).readInt(); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void scan() { new Scanner(new Source()).hasNext(); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void load() throws IOException { new Properties().load(new Source()); } //~ failed postcondition

    //@ requires in != null; ensures uses == \old(uses); signals (Throwable) true;
    static void transfer(InputStream in) throws IOException { //~ failed postcondition
        in.transferTo(new BufferedOutputStream(new Sink()));
    }

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void format() { new PrintWriter(new Sink(), true).printf("%d", 1); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void getFromView() { Collections.unmodifiableList(new Numbers()).get(0); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void searchView() { Collections.unmodifiableList(new Numbers()).contains(""); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void copy() { new ArrayList<>(new Numbers()); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void copyView() { new HashSet<>(Collections.unmodifiableList(new Numbers())); } //~ failed postcondition

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void countView() { new Numbers().stream().filter(String::isEmpty).count(); } //~ failed postcondition

    //@ ensures \result == 0; signals (Throwable) true;
    static int step() { //~ failed postcondition
        Iterator<String> rest = new Numbers().iterator();
        uses = 0;
        rest.next();
        return uses;
    }

    private static final class Entries extends AbstractMap<String, String> {
        @Override public Set<Map.Entry<String, String>> entrySet() { uses++; return Set.of(); }
    }

    //@ ensures \result == 0; signals (Throwable) true;
    static int countKeys() { //~ failed postcondition
        Set<String> keys = new Entries().keySet();
        uses = 0;
        keys.size();
        return uses;
    }

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void compare() { new java.util.HashMap<String, String>().equals(new Entries()); } //~ failed postcondition

    private static final class Counting extends Handler {
        @Override public void publish(LogRecord record) { uses++; }
        @Override public void flush() { }
        @Override public void close() { }
    }

    //@ ensures \result == 0; signals (Throwable) true;
    static int log() { //~ failed postcondition
        Logger log = Logger.getLogger("counted");
        log.addHandler(new Counting());
        uses = 0;
        log.info("one");
        return uses;
    }

    //@ ensures uses == \old(uses); signals (Throwable) true;
    static void getFromPlainView() { Collections.unmodifiableList(List.of("")).get(0); } //~ proved

    //@ signals_only IOException;
    static void closeZip() throws IOException { //~ failed
        new BufferedOutputStream(new ZipOutputStream(new ByteArrayOutputStream())).close();
    }

    //@ signals_only IOException;
    static void closePlain() throws IOException { //~ proved
        new BufferedOutputStream(new ByteArrayOutputStream()).close();
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean readPipe() { //~ failed postcondition
        InputStream in = new PipedInputStream();
        Thread.currentThread().interrupt();
        try {
            in.read();
        } catch (IOException e) { }
        return Thread.currentThread().isInterrupted();
    }
}
