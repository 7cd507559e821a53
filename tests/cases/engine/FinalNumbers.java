// A final number is read back through calls that may have made its object.
class FinalNumbers {
    static final class Box {
        final int size;

        Box(int size) { this.size = size; }
    }

    interface Maker {
        //@ ensures \fresh(\result) && \result.size == size;
        //@ assignable \nothing;
        Box make(int size);

        //@ ensures \result != null;
        Box any();
    }

    //@ requires maker != null;
    //@ ensures \result == 3;
    static int sum(Maker maker) { //~ proved
        Box one = maker.make(1);
        Box two = maker.make(2);
        maker.any();
        return one.size + two.size;
    }

    //@ requires maker != null;
    //@ ensures \result == 4;
    static int wrongSum(Maker maker) { //~ failed postcondition
        Box one = maker.make(1);
        Box two = maker.make(2);
        maker.any();
        return one.size + two.size;
    }

    //@ requires maker != null;
    //@ ensures \result;
    static boolean staysTheSame(Maker maker) { //~ proved
        Box box = maker.any();
        int before = box.size;
        maker.any();
        return box.size == before;
    }

    //@ requires maker != null;
    //@ ensures \result;
    static boolean allAlike(Maker maker) { //~ failed postcondition
        return maker.any().size == maker.any().size;
    }

    //@ requires maker != null;
    //@ ensures \result == 7;
    static int madeBetweenCalls(Maker maker) { //~ proved
        maker.any();
        Box box = new Box(7);
        maker.any();
        return box.size;
    }

    //@ requires maker != null;
    //@ ensures \result;
    static boolean sameInEachRound(Maker maker, int rounds) { //~ failed postcondition
        Box last = maker.make(0);
        for (int round = 1; round < rounds; round++)
            last = maker.make(round);
        return last.size == 0;
    }
}
