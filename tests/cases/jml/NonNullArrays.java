//~ options: --non-null
class NonNullArrays {
    //@ requires rows.length > 0;
    //@ ensures \result >= 0;
    static int width(int[][] rows) { return rows[0].length; } //~ proved

    //@ requires rows != null && rows.length > 0;
    //@ ensures \result >= 0;
    static int widthOfAny(/*@ nullable @*/ int[][] rows) { return rows[0].length; } //~ failed exception

    //@ ensures true;
    static Object[] filled() { return new Object[] {"a"}; } //~ proved

    //@ ensures true;
    static Object[] unfilled() { return new Object[1]; } //~ failed postcondition

    //@ ensures true;
    static int caller() { return width(new int[1][]); } //~ failed precondition
}
