// Lists, through their classes and through their interfaces.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;

class Lists {
    private final List<String> names = new ArrayList<>();
    int count;

    /*@ requires list != null;
      @ ensures list.size() == \old(list.size()) + 1 && list.get(list.size() - 1) == name;
      @ assignable list.theSize, list.theItems, list.theVersion;
      @ guarantees nothrow;
      @*/
    static void enrol(ArrayList<String> list, String name) { list.add(name); } //~ proved

    //@ requires list != null; guarantees nothrow;
    static void enrolAnywhere(List<String> list, String name) { list.add(name); } //~ failed exception

    //@ requires list != null && list.theOwner == list && !list.isFixed; guarantees nothrow;
    static void enrolInOwner(List<String> list, String name) { list.add(name); } //~ proved

    //@ guarantees nothrow;
    Object firstOrNull() { return names.isEmpty() ? null : names.get(0); } //~ proved

    //@ guarantees nothrow;
    Object first() { return names.get(0); } //~ failed exception

    //@ guarantees strong;
    void insert(int at, String name) { //~ proved
        names.add(at, name);
        count++;
    }

    //@ guarantees strong;
    void insertCountingFirst(int at, String name) { //~ failed strong|relaxed
        count++;
        names.add(at, name);
    }

    //@ ensures \result == 2; assignable \nothing; guarantees nothrow;
    static int sizeOfFresh() { //~ proved
        List<String> fresh = new ArrayList<>();
        fresh.add("a");
        fresh.add("b");
        return fresh.size();
    }

    //@ guarantees nothrow;
    int countNulls() { //~ proved
        int nulls = 0;
        for (Object name : names) if (name == null) nulls++;
        return nulls;
    }

    //@ guarantees nothrow;
    void growWhileWalking() { //~ failed exception
        for (Object name : names) names.add("more");
    }

    //@ requires whole != null; ensures \result; signals_only RuntimeException, Error;
    static boolean viewLeavesParent(ArrayList<String> whole) { //~ failed postcondition
        int before = whole.size();
        whole.subList(0, 1).clear();
        return whole.size() == before;
    }

    //@ requires a != null && a.length > 0; ensures a[0] == \old(a[0]); signals_only RuntimeException, Error;
    static void viewLeavesArray(String[] a) { Arrays.asList(a).set(0, "x"); } //~ failed postcondition

    //@ guarantees strong;
    static void prune(LinkedList<String> list) { list.removeIf(String::isEmpty); } //~ failed strong|relaxed|basic|leak

    //@ requires list != null; ensures count == \old(count); signals_only RuntimeException, Error;
    void visit(ArrayList<String> list) { list.forEach(name -> count++); } //~ failed postcondition
}
