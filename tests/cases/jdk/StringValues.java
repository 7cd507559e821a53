// Strings are values: what holds of one holds of an equal one, whatever has been written since.
final class StringValues {
    int edits;

    //@ requires a != null && b != null && a.equals(b) && b.equals(c);
    //@ ensures c.equals(a) && a.hashCode() == c.hashCode() && a.length() == c.length();
    void transitive(String a, String b, String c) { edits++; } //~ proved

    //@ requires a != null && b != null && a.length() == b.length();
    //@ ensures a.equals(b);
    void sameLength(String a, String b) { } //~ failed postcondition

    //@ requires a != null && a.equals(b);
    //@ ensures a == b;
    void sameObject(String a, String b) { } //~ failed postcondition

    //@ requires a != null && a.equals("yes");
    //@ ensures !\result;
    static boolean literals(String a) { return a.equals("no"); } //~ proved

    //@ requires a != null && b != null;
    //@ ensures \result.length() == a.length() + b.length() + 3;
    static String join(String a, String b, char mark) { return a + ", " + b + mark; } //~ proved

    //@ ensures \result.length() == 1;
    static String ofNull() { //~ failed postcondition
        String none = null;
        return none + "!";
    }

    //@ ensures 2 <= \result.length() <= 12;
    static String number(int n) { return "#" + n; } //~ proved

    //@ ensures \result.length() <= 11;
    static String shortNumber(int n) { return "#" + n; } //~ failed postcondition

    //@ ensures \result;
    static boolean equalParts(String a, int n) { return (a + n).equals(a + n); } //~ proved

    //@ ensures \result;
    static boolean charAndCode(char c) { return ("" + c).equals("" + (int) c); } //~ failed

    //@ ensures !\result;
    static boolean spelledApart(String a) { return (a + "b").equals("ab"); } //~ failed

    //@ requires s != null;
    //@ ensures \result.length() == 2 * s.length() + 1;
    static String twice(String s) { //~ proved
        return new StringBuilder().append(s).append('-').append(s).toString();
    }
}
