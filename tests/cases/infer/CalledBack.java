import java.util.*;

// The library's code runs the user's overrides, wherever they are declared.
class CalledBack {
    static int calls;
    static Error count() { calls++; return new Error(); } //~ guarantee nothrow

    interface ByDefault extends Comparator<Integer> {
        default int compare(Integer left, Integer right) { throw count(); } //~ guarantee basic
    }
    static class Inheriting implements ByDefault {}
    static class Quiet implements Comparator<Long> {
        public int compare(Long left, Long right) { return 0; } //~ guarantee nothrow
    }
    static class Loud extends Quiet {
        public int compare(Long left, Long right) { throw count(); } //~ guarantee basic
    }

    static void byDefault() { Arrays.sort(new Integer[] {2, 1}, new Inheriting()); } //~ guarantee basic
    static void bySubclass(Quiet order) { Arrays.sort(new Long[] {2L, 1L}, order); } //~ guarantee basic
    static void quietly() { Arrays.sort(new Long[] {2L, 1L}, new Quiet()); } //~ guarantee strong

    static class Handle implements AutoCloseable { public void close() {} } //~ guarantee nothrow
    static class Leaking implements Comparator<Byte> {
        public int compare(Byte left, Byte right) { new Handle(); return 0; } //~ guarantee none
    }
    static class Closing implements Comparator<Short> {
        public int compare(Short left, Short right) { new Handle().close(); return 0; } //~ guarantee nothrow
    }

    static void leaks() { Arrays.sort(new Byte[] {2, 1}, new Leaking()); } //~ guarantee unknown
    static void closes() { Arrays.sort(new Short[] {2, 1}, new Closing()); } //~ guarantee strong

    static class Hooked extends ArrayList<String> {
        public int indexOf(Object item) { throw count(); } //~ guarantee basic
        public Object[] toArray() { throw count(); } //~ guarantee basic
    }
    private static class Plain extends ArrayList<String> {}

    static void asReceiver() { new Hooked().contains("a"); } //~ guarantee basic
    static void plainReceiver() { new Plain().contains("a"); } //~ guarantee nothrow
    static void asArgument() { new ArrayList<>(new Hooked()); } //~ guarantee basic
    static void plainArgument() { new ArrayList<>(new Plain()); } //~ guarantee nothrow

    static class Worded extends RuntimeException {
        public String getMessage() { throw count(); } //~ guarantee basic
    }

    static void makesException() { new Worded(); } //~ guarantee nothrow
    static void asksException() { new Worded().getLocalizedMessage(); } //~ guarantee basic

    static class Letters implements CharSequence {
        public int length() { throw count(); } //~ guarantee basic
        public char charAt(int index) { return 'a'; } //~ guarantee nothrow
        public CharSequence subSequence(int begin, int end) { return this; } //~ guarantee nothrow
    }

    static void appends() { new StringBuilder().append(new Letters()); } //~ guarantee basic
    static void appendsText() { new StringBuilder().append((CharSequence) "a"); } //~ guarantee nothrow
}
