// `reversed()` gives a LinkedList that shares its elements. This case needs the classes of JDK 25.
import java.util.ArrayList;
import java.util.LinkedList;

final class ReversedViews {
    private final LinkedList<String> forwards = new LinkedList<>();
    private final LinkedList<String> backwards = forwards.reversed();

    //@ ensures \result == "a"; signals (Throwable) true;
    static String throughLocal() { //~ failed postcondition
        LinkedList<String> list = new LinkedList<>();
        LinkedList<String> view = list.reversed();
        list.addFirst("a");
        view.addLast("b");
        return list.getFirst();
    }

    //@ requires forwards != backwards;
    //@ ensures forwards.size() == \old(forwards.size()); signals (Throwable) true;
    void throughField() { backwards.add("a"); } //~ failed postcondition

    //@ requires one != null && other != null && one != other;
    //@ ensures one.size() == \old(one.size());
    static void noViews(ArrayList<String> one, ArrayList<String> other) { //~ proved
        other.add("a");
    }
}
