// A written invariant must survive a change through a view or an alias, wherever that was taken.
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;

final class Crew {
    final ArrayList<String> names = new ArrayList<>();
    //@ invariant names.size() > 0;

    Crew() { names.add("first"); }

    ArrayList<String> names() { return names; }
    ArrayList<String> copy() { return new ArrayList<>(names); }
}

final class Couple extends ArrayList<String> {
    //@ invariant size() <= 2;
}

final class Scale {
    private final int[] weights;
    //@ invariant weights != null && weights.length == 1 && weights[0] > 0;

    //@ requires weights != null && weights.length == 1 && weights[0] > 0;
    //@ ensures this.weights == weights; assignable \nothing;
    Scale(int[] weights) { this.weights = weights; }
}

final class Tally {
    private final int[] marks;
    private int count;
    //@ invariant marks != null && marks.length == 1 && marks[0] == count;

    Tally() { marks = new int[1]; }

    Tally(Tally other) { //~ failed
        marks = other.marks;
        count = other.count;
    }

    void reset() { marks[0] = count = 0; } //~ failed invariant
}

final class Defaults {
    private static final int[] LIMITS = {1};
    //@ static invariant LIMITS[0] > 0;

    static int[] limits() { return LIMITS; }
}

class AliasedParts {
    private Iterator<String> rest;
    private ListIterator<String> cursor;
    private final List<ArrayList<String>> kept = new ArrayList<>();
    private final ArrayList<String> own = new ArrayList<>();

    void start(Crew crew) { rest = crew.names.iterator(); }
    void dropNext() { rest.remove(); } //~ failed invariant
    String next() { return rest.next(); }

    void open(Couple couple) { cursor = couple.listIterator(); }
    void insert() { cursor.add("third"); } //~ failed invariant

    void dropAtOnce(Crew crew) { //~ failed invariant
        Iterator<String> all = crew.names.iterator();
        all.next();
        all.remove();
    }

    //@ requires crew != null && \invariant_for(crew); signals (Throwable) true;
    void keep(Crew crew) { kept.add(crew.names()); }
    void emptyKept() { kept.get(0).clear(); } //~ failed invariant
    void emptyOwn() { own.clear(); }

    //@ requires crew != null && \invariant_for(crew); signals (Throwable) true;
    void dismiss(Crew crew) { crew.names().clear(); } //~ failed invariant

    //@ requires crew != null && \invariant_for(crew); signals (Throwable) true;
    void dismissByHelper(Crew crew) { clearOf(crew); } //~ failed invariant
    private void clearOf(Crew crew) { crew.names().clear(); }

    //@ requires crew != null && \invariant_for(crew); signals (Throwable) true;
    void enlist(Crew crew) { crew.names().add("second"); } //~ proved

    //@ requires crew != null && \invariant_for(crew); signals (Throwable) true;
    void emptyCopy(Crew crew) { crew.copy().clear(); }

    Scale spoiled() { //~ failed invariant
        int[] weights = {1};
        Scale scale = new Scale(weights);
        weights[0] = 0;
        return scale;
    }

    Scale raised() { //~ proved
        int[] weights = {1};
        Scale scale = new Scale(weights);
        weights[0] = 2;
        return scale;
    }

    void clearLimit() { Defaults.limits()[0] = 0; } //~ failed invariant
    void raiseLimit() { Defaults.limits()[0] = 9; } //~ proved
}
