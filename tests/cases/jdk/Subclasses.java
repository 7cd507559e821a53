// A method that the library passes down may call the subclass's own.
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.AbstractList;
import java.util.List;

class Subclasses {
    static final class Counting extends OutputStream {
        int octets;
        public void write(int octet) { octets++; }
    }

    static final class Tally extends AbstractList<String> {
        int count;
        public int size() { return count; }
        public String get(int index) { return ""; }
        public boolean add(String item) { return ++count > 0; }
    }

    //@ requires out != null && data != null; ensures out.octets == \old(out.octets);
    static void inherited(Counting out, byte[] data) throws IOException { out.write(data); } //~ failed postcondition|exception

    //@ requires out != null; ensures out.octets == \old(out.octets);
    static void wrapped(Counting out) throws IOException { //~ failed postcondition|exception
        OutputStream buffer = new BufferedOutputStream(out);
        buffer.write(1);
        buffer.flush();
    }

    //@ ensures \result == 0; signals_only RuntimeException, Error;
    static int addAll(List<String> items) { //~ failed postcondition
        Tally tally = new Tally();
        tally.addAll(items);
        return tally.count;
    }
}
