// `assert` builds its message only when it fails; a monitor is released on every way out.
public class AssertionsAndMonitors {
    record Range(int low, int high, double weight, String name) {
        Range {
            assert low <= high : low + " > " + high;
            high++;
        }
    }

    static String message(String text) { System.out.println("building " + text); return text; }

    static void attempt(Runnable code) {
        try {
            code.run();
        } catch (AssertionError e) {
            System.out.println(e.getMessage() + " " + e.getCause());
        }
    }

    static synchronized int locked(int divisor) { return 1 / divisor; }

    public static void main(String[] args) {
        boolean no = args.length > 0;
        attempt(() -> { assert !no : message("unused"); });
        attempt(() -> { assert no : message("used"); });
        attempt(() -> { assert no; });
        attempt(() -> { assert no : 'c'; });
        attempt(() -> { assert no : (byte) 7; });
        attempt(() -> { assert no : 1.5f; });
        attempt(() -> { assert no : null; });
        attempt(() -> { assert Boolean.FALSE : new Error("cause"); });
        attempt(() -> new Range(2, 1, 0, ""));
        Range range = new Range(1, 2, Double.NaN, null);
        System.out.println(range + " " + range.hashCode() + " " + range.equals(new Range(1, 2, 0.0 / 0, null)));

        Object lock = new Object(), held = lock;
        try {
            synchronized (lock) {
                lock = null;
                System.out.println(Thread.holdsLock(held));
                locked(0);
            }
        } catch (ArithmeticException e) {
            System.out.println(Thread.holdsLock(held) + " " + Thread.holdsLock(AssertionsAndMonitors.class));
        }
    }
}
