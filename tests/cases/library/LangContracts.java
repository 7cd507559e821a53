// What the prover knows of java.lang. Each proof has a twin that fails.
import java.util.Objects;

class LangContracts {
    int count;

    //@ requires s != null; guarantees nothrow;
    static char first(String s) { return s.isEmpty() ? ' ' : s.charAt(0); } //~ proved

    //@ requires s != null; guarantees nothrow;
    static char firstOfAny(String s) { return s.charAt(0); } //~ failed exception

    //@ requires s != null; guarantees nothrow;
    static String afterColon(String s) { return s.substring(s.indexOf(':') + 1); } //~ proved

    //@ requires s != null; guarantees nothrow;
    static String beforeColon(String s) { return s.substring(0, s.indexOf(':')); } //~ failed exception

    //@ ensures \result != null; guarantees nothrow; assignable \nothing;
    static String label(int n) { return new StringBuilder("n").append(n).toString(); } //~ proved

    //@ requires text != null; guarantees strong;
    static void addLate(StringBuilder text, String n) { text.append(Integer.parseInt(n)); } //~ proved

    //@ requires text != null; guarantees strong;
    static void addEarly(StringBuilder text, String n) { //~ failed strong|relaxed
        text.append('#').append(Integer.parseInt(n));
    }

    //@ ensures \result == n;
    static int throughBox(int n) { Integer box = n; return box; } //~ proved

    //@ ensures \result;
    static boolean sameBox(int n) { return (Integer) n == (Integer) n; } //~ failed postcondition

    //@ requires x == x; ensures \result == x;
    static double throughDouble(double x) { Double box = x; return box; } //~ proved

    //@ ensures \result == x;
    static double nanThroughDouble(double x) { Double box = x; return box; } //~ failed postcondition

    //@ ensures \result == a + b; signals (ArithmeticException) true;
    static long exactSum(long a, long b) { return Math.addExact(a, b); } //~ proved

    //@ guarantees nothrow;
    static int anySum(int a, int b) { return Math.addExact(a, b); } //~ failed exception

    //@ requires n != Integer.MIN_VALUE; ensures \result >= 0;
    static int size(int n) { return Math.abs(n); } //~ proved

    //@ ensures \result >= 0;
    static int sizeOfAny(int n) { return Math.abs(n); } //~ failed postcondition

    //@ requires m > 0; ensures 0 <= \result < m;
    static int slot(int n, int m) { return Math.floorMod(n, m); } //~ proved

    //@ requires m != 0; ensures 0 <= \result;
    static int slotOfAny(int n, int m) { return Math.floorMod(n, m); } //~ failed postcondition

    //@ requires a != null && a.length > 1; ensures a[1] == \old(a[0]) && a[0] == \old(a[0]);
    static void shift(int[] a) { System.arraycopy(a, 0, a, 1, a.length - 1); } //~ proved

    //@ requires a != null && a.length > 1; guarantees nothrow;
    static void shiftTooFar(int[] a) { System.arraycopy(a, 0, a, 1, a.length); } //~ failed exception

    //@ guarantees strong;
    static void copyInts(int[] from, int[] to) { System.arraycopy(from, 0, to, 0, 2); } //~ proved

    //@ guarantees strong;
    static void copyObjects(Object[] from, Object[] to) { //~ failed strong|relaxed
        System.arraycopy(from, 0, to, 0, 2);
    }

    //@ guarantees strong;
    void checkThenPrint(Object o) { Objects.requireNonNull(o); System.out.println(count); } //~ proved

    //@ guarantees strong;
    void printThenCheck(Object o) { //~ failed strong|relaxed
        System.out.println(count);
        Objects.requireNonNull(o);
    }

    //@ requires a != null && b != null && a != b; guarantees nothrow;
    static void suppress(Error a, Error b) { a.addSuppressed(b); } //~ proved

    //@ requires a != null && b != null; guarantees nothrow;
    static void suppressAny(Error a, Error b) { a.addSuppressed(b); } //~ failed exception

    //@ signals (IllegalStateException e) e.getCause() == cause; ensures false; guarantees strong;
    static void wrap(Exception cause) { throw new IllegalStateException("late", cause); } //~ proved

    //@ signals (IllegalStateException e) e.getCause() == cause; ensures false;
    static void drop(Exception cause) { throw new IllegalStateException("late"); } //~ failed postcondition|exception

    //@ ensures n > 0;
    static void orHalt(int n) { if (n <= 0) System.exit(1); } //~ proved

    //@ ensures n > 0;
    static void orHaltLoosely(int n) { if (n < 0) System.exit(1); } //~ failed postcondition

    //@ ensures 0 <= \result <= 9; requires c < 128;
    static int digit(char c) { return Character.isDigit(c) ? c - '0' : 0; } //~ proved

    //@ ensures 0 <= \result <= 9;
    static int digitOfAnyScript(char c) { return Character.isDigit(c) ? c - '0' : 0; } //~ failed postcondition
}
