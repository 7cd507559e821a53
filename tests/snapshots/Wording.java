import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Wording {
    static class Box { int n; Box next; }

    private final List<Box> boxes = new ArrayList<>();
    private final Map<String, Box> byName = new HashMap<>();
    int count;

    //@ guarantees strong;
    void throughCall(String name) {
        byName.get(name).next.n = 3;
        throw new IllegalStateException();
    }

    //@ guarantees strong;
    void intoLibrary(Box box) {
        boxes.add(box);
        if (box == null) throw new IllegalArgumentException();
    }

    //@ guarantees strong;
    void oneWrite(int x, Box box) {
        count++;
        if (x == 1000) throw new IllegalStateException();
        box.n = 100 / x;
    }

    class Inner {
        //@ guarantees strong;
        void add(double amount) {
            count++;
            if (amount < 0) throw new IllegalArgumentException();
        }
    }

    static class Natural {
        int value;
        //@ invariant value >= 0;

        void twoExits(boolean early) {
            value = -1;
            if (early) return;
        }
    }

    //@ requires emp;
    //@ ensures \result.n |-> 2;
    static Box make() {
        Box box = new Box();
        box.n = 3;
        return box;
    }
}
