// Nothing follows about the members of null.
import java.util.List;

final class Cell {
    final int[] slots = new int[2];
    char letter;
    int count;
    String name;
    //@ model int weight;
    //@ represents weight = 1;

    //@ ensures \result >= 0;
    /*@ pure @*/ int size() { return 0; }

    /*@ pure @*/ char letter() { return letter; }
}

class NullMembers {
    //@ ensures \result.length >= 0;
    static int[] length() { return null; } //~ failed postcondition

    //@ ensures \result == null || \result.length >= 0;
    static int[] guardedLength(int[] given) { return given; } //~ proved

    //@ ensures \result.letter >= 0;
    static Cell range() { return null; } //~ failed postcondition

    //@ ensures \result.count <= Integer.MAX_VALUE;
    static Cell intRange() { return null; } //~ failed postcondition

    //@ ensures \result.slots != null;
    static Cell finalField() { return null; } //~ failed postcondition

    //@ ensures \result.name == null || \result.name instanceof String;
    static Cell fieldType() { return null; } //~ failed postcondition

    //@ ensures \result.weight == 1;
    static Cell modelField() { return null; } //~ failed postcondition

    //@ ensures \result[0] <= 127;
    static byte[] element() { return null; } //~ failed postcondition

    //@ ensures \typeof(\result) <: \type(Object);
    static Cell type() { return null; } //~ failed postcondition

    //@ ensures \result.size() >= 0;
    static Cell call() { return null; } //~ failed postcondition

    //@ ensures \result.letter() >= 0;
    static Cell callRange() { return null; } //~ failed postcondition

    //@ ensures \result.size() >= 0;
    static List<String> libraryCall() { return null; } //~ failed postcondition

    //@ ensures \result.length() >= 0;
    static String text() { return null; } //~ failed postcondition

    //@ requires cell != null;
    //@ ensures \result.letter >= 0 && \result.slots != null && \result.weight == 1;
    //@ ensures \result.name == null || \result.name instanceof String;
    //@ ensures \typeof(\result) <: \type(Object) && \result.size() >= 0 && \result.letter() >= 0;
    static Cell real(Cell cell) { return cell; } //~ proved

    //@ requires given.length == 3;
    //@ ensures \result.length == 3;
    static int[] passedOn(int[] given) { return given; } //~ proved
}
