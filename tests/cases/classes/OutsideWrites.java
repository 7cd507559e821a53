// Code outside a class's own methods must keep its written invariants too.
import java.util.ArrayList;
import java.util.List;

final class Stock {
    int count;
    int low;
    int high;
    //@ invariant count >= 0 && low <= high;

    final class Cursor {
        void remove() { count--; } //~ failed invariant

        void removeIfAny() { //~ proved
            if (count > 0) count--;
        }

        void viaHelper() { drop(); } //~ failed invariant

        private void drop() { count--; }

        void inTwoSteps() { //~ proved
            low = 10;
            high = 20;
        }

        //@ guarantees basic;
        void interrupted(int divisor) { //~ failed invariant
            low = 10;
            high = 20 + 0 / divisor;
        }

        //@ guarantees noleak;
        void mayStayBroken(int divisor) { //~ proved
            low = 10;
            high = 20 + 0 / divisor;
        }

        void eitherWay(boolean repairs) { //~ failed invariant
            count = -1;
            if (repairs) count = 0;
        }
    }

    Runnable taker() { //~ proved
        return
            () -> count--; //~ failed invariant
    }

    Runnable clearer() { //~ proved
        return
            () -> count = 0; //~ proved
    }

    //@ requires other != null && other != this;
    void takeFrom(Stock other) { other.count--; } //~ failed invariant

    //@ requires other != null;
    void copyTo(Stock other) { other.count = count; } //~ proved

    //@ requires other != null && other != this;
    void decrementOf(Stock other) { other.decrement(); } //~ failed invariant

    private void decrement() { count--; }

    static void drain(Stock stock) { stock.count = -1; } //~ failed invariant
}

class Neighbour {
    static void spoil(Stock stock) { stock.count = -1; } //~ failed invariant

    static void reset(Stock stock) { stock.count = 0; } //~ proved

    static void spoilAll(Stock[] stocks) { //~ failed invariant
        for (Stock stock : stocks) stock.count--;
    }

    static void resetAll(Stock[] stocks) { //~ proved
        for (Stock stock : stocks) stock.count = 0;
    }

    static Stock spoiled() { //~ failed invariant
        Stock stock = new Stock();
        stock.count = -1;
        return stock;
    }

    static void spoilLimit() { Limits.limit = 0; } //~ failed invariant

    static void raiseLimit() { Limits.limit = 100; } //~ proved

    static void spoilSlot(Rack rack) { rack.slots[0] = -1; } //~ failed invariant

    static void fillSlot(Rack rack) { rack.slots[0] = 1; } //~ proved

    static void emptyNames(Roster roster) { roster.names.clear(); } //~ failed invariant

    //@ ensures \result > 0; assignable \nothing;
    static int readLimit() { return Limits.limit(); } //~ proved
}

class Limits {
    static int limit = 1;
    //@ static invariant limit > 0;

    //@ ensures \result > 0; assignable \nothing;
    static int limit() { return limit; }

    static void reportMidway() { //~ failed invariant
        limit = 0;
        Neighbour.readLimit();
        limit = 1;
    }

    static void reportAfter() { //~ proved
        limit = 2;
        Neighbour.readLimit();
    }
}

final class Rack {
    final int[] slots = new int[1];
    //@ invariant slots[0] >= 0;
}

final class Roster {
    final List<String> names = new ArrayList<>();
    //@ invariant names.size() > 0;

    Roster() { names.add("first"); }
}

final class Share {
    private final int parts;
    //@ invariant parts > 0;

    private Share(int parts) { this.parts = parts; }

    static Share of(int parts) { return new Share(parts); } //~ failed invariant

    static Share whole() { return new Share(1); } //~ proved
}
