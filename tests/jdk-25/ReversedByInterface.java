// `List.reversed()` gives a LinkedList too, if it is called on one. This case needs the classes of JDK 25.
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

final class ReversedByInterface {
    private final LinkedList<String> forwards = new LinkedList<>();
    private final LinkedList<String> backwards = (LinkedList<String>) ((List<String>) forwards).reversed();

    //@ requires forwards != backwards && backwards != null;
    //@ ensures forwards.size() == \old(forwards.size()); signals (Throwable) true;
    void throughField() { backwards.add("a"); } //~ failed postcondition

    //@ requires one != null && other != null && one != other;
    //@ ensures one.size() == \old(one.size());
    static void noViews(ArrayList<String> one, ArrayList<String> other) { //~ proved
        other.add("a");
    }
}
