// The library changes state that its callers can see by other means than its queries.
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;

class ExposedState {
    //@ ensures \result == 0;
    static int growthThroughWrapper() { //~ failed postcondition
        StringWriter writer = new StringWriter();
        StringBuffer text = writer.getBuffer();
        int before = text.length();
        new PrintWriter(writer).print("x");
        return text.length() - before;
    }

    //@ requires writer != null;
    //@ assignable writer.written; guarantees nothrow;
    static void mark(StringWriter writer) { writer.write("x"); } //~ proved

    //@ ensures \result == 0;
    static int growthThroughContract() { //~ failed postcondition
        StringWriter writer = new StringWriter();
        int before = writer.getBuffer().length();
        mark(writer);
        return writer.getBuffer().length() - before;
    }

    //@ ensures \result == 0;
    static int growthOfAnother() { //~ proved
        StringBuffer text = new StringWriter().getBuffer();
        int before = text.length();
        mark(new StringWriter());
        return text.length() - before;
    }

    static final class Sink extends ByteArrayOutputStream {
        //@ ensures \result == 0;
        int growth() { //~ failed postcondition
            int before = count;
            write(1);
            return count - before;
        }

        //@ requires buf != null && buf.length > 0;
        //@ ensures \result == 0;
        int overwritten() { //~ failed postcondition
            byte[] held = buf;
            held[0] = 0;
            write(1);
            return held[0];
        }

        //@ ensures \result == 0;
        int growthOfAsking() { //~ proved
            int before = count;
            size();
            return count - before;
        }
    }

    //@ ensures \result;
    static boolean isSameAfterRedirect(PrintStream other) { //~ failed postcondition
        PrintStream before = System.err;
        System.setErr(other);
        return System.err == before;
    }

    //@ ensures \result;
    static boolean isSameOnceRestored(PrintStream other) { //~ proved
        PrintStream before = System.err;
        System.setErr(other);
        System.setErr(before);
        return System.err == before;
    }

    //@ ensures \result; signals (Throwable) true;
    static boolean isSameInput(java.io.InputStream other) { //~ failed postcondition
        Object before = System.in;
        System.setIn(other);
        return System.in == before;
    }
}
