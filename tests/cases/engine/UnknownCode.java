// What unknown code and the library's callbacks may change.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;

class UnknownCode {
    private int count;
    private final int[] own = new int[4];
    private int[] grown = new int[4];
    private final int[] lent = new int[4];
    private final ArrayList<String> names = new ArrayList<>();

    static native void unknown(Object argument);

    static native void later(Runnable task);

    int[] lend() { return lent; }

    void grow() { grown = new int[8]; }

    //@ ensures own[0] == \old(own[0]); signals (Throwable) true;
    void keepsOwnArray() { unknown(null); } //~ proved

    //@ ensures grown[0] == \old(grown[0]); signals (Throwable) true;
    void keepsGrownArray() { unknown(null); } //~ proved

    //@ ensures names.size() == \old(names.size()); signals (Throwable) true;
    void keepsOwnList() { unknown(null); } //~ proved

    //@ ensures lent[0] == \old(lent[0]); signals (Throwable) true;
    void losesLentArray() { unknown(null); } //~ failed postcondition

    static class Cell {
        int value;

        void bump() { value++; }

        void publish() { unknown(this); }
    }

    private final Cell cell = new Cell(), published = new Cell();
    private int[] adopted, either = new int[1], passed = new int[1];
    private final ArrayList<String> viewed = new ArrayList<>();

    void use(int[] given, boolean b) {
        cell.bump();
        published.publish();
        adopted = given;
        unknown(b ? either : null);
        keep(passed);
        unknown(viewed.iterator());
        for (String name : names) names.add(name);
        grown = Arrays.copyOf(grown, 9);
    }

    static void keep(Object o) { unknown(o); }

    //@ ensures cell.value == \old(cell.value); signals (Throwable) true;
    void keepsCellInLoop(int n) { while (n-- > 0) unknown(null); } //~ proved

    //@ ensures published.value == \old(published.value); signals (Throwable) true;
    void losesPublished() { unknown(null); } //~ failed postcondition

    //@ ensures adopted[0] == \old(adopted[0]); signals (Throwable) true;
    void losesAdopted() { unknown(null); } //~ failed postcondition

    //@ ensures either[0] == \old(either[0]); signals (Throwable) true;
    void losesEither() { unknown(null); } //~ failed postcondition

    //@ ensures passed[0] == \old(passed[0]); signals (Throwable) true;
    void losesPassed() { unknown(null); } //~ failed postcondition

    //@ ensures viewed.size() == \old(viewed.size()); signals (Throwable) true;
    void losesViewed() { unknown(null); } //~ failed postcondition

    //@ requires other != null; ensures other.count == \old(other.count); signals (Throwable) true;
    void losesOthersField(UnknownCode other) { unknown(null); } //~ failed postcondition

    //@ ensures \result == 0; signals (Throwable) true;
    static int losesCaptured() { int[] box = {0}; later(() -> box[0]++); return box[0]; } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void runsWhatEscapedElsewhere() { later(() -> {}); } //~ failed postcondition

    private int unwritten;

    //@ ensures unwritten == \old(unwritten); signals (Throwable) true;
    void handsOverOthersWriter() { later(() -> count++); } //~ proved

    //@ ensures count == \old(count); signals (Throwable) true;
    void handsOverWriter() { later(() -> count++); } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void forEach(List<String> list) { list.forEach(s -> count++); } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void removeIf(List<String> list) { list.removeIf(s -> count++ > 0); } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void sorts(String[] a) { Arrays.sort(a, (x, y) -> count++); } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void sortsList(List<String> list) { list.sort((x, y) -> count++); } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void sortsQuietly(List<String> list) { list.sort((x, y) -> count); } //~ proved

    //@ ensures count == \old(count); signals (Throwable) true;
    void maps(Optional<String> text) { text.map(s -> count++); } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void computes(Map<String, Integer> map) { map.compute("", (k, v) -> count++); } //~ failed postcondition

    //@ ensures count == \old(count); signals (Throwable) true;
    void streams(List<String> list) { list.stream().filter(s -> count++ > 0).count(); } //~ failed postcondition

    static class Noisy {
        int asked;

        public String toString() { asked++; return ""; }
    }

    //@ requires n != null; ensures n.asked == \old(n.asked); signals (Throwable) true;
    static String concatenates(Noisy n) { return "" + n; } //~ failed postcondition

    //@ ensures \result; signals (Throwable) true;
    static boolean suppliesTwice(IntSupplier s) { return s.getAsInt() == s.getAsInt(); } //~ failed postcondition

    //@ ensures \result;
    static boolean clockStands() { return System.nanoTime() == System.nanoTime(); } //~ failed postcondition

    //@ ensures \result;
    static boolean diceAgree() { return Math.random() == Math.random(); } //~ failed postcondition

    //@ ensures \result;
    static boolean boxesAgree(int n) { Integer a = n, b = n; return a == b; } //~ failed postcondition

    //@ ensures \result;
    static boolean boxesDiffer(int n) { Integer a = n, b = n; return a != b; } //~ failed postcondition

    //@ ensures \result == n;
    static int unboxes(int n) { Integer a = n; return a; } //~ proved

    //@ signals_only RuntimeException;
    static void mayThrowErrors() { unknown(null); } //~ failed exception

    //@ ensures false;
    static void halts() { System.exit(1); } //~ proved
}
