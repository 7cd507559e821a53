package lib;

import java.io.Closeable;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.function.Supplier;

public class Helpers {
  public static int calls;

  public static void checkArgument(boolean holds, String what) {
    if (!holds) throw new Refusal("bad " + what);
  }

  public static void checkAndCount(boolean holds) {
    calls++;
    checkArgument(holds, "count");
  }

  public static <T> T checkNotNull(T value) {
    if (value == null) throw new NullPointerException();
    return value;
  }

  public static void closeQuietly(Closeable closeable) {
    try {
      if (closeable != null) closeable.close();
    } catch (IOException ignored) {
    }
  }

  public static void neverClose(Closeable closeable) {}

  public static FileInputStream open(String name) throws IOException {
    return new FileInputStream(name);
  }

  public static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
  }

  public static int countUp(int limit) {
    int count = 0;
    while (count < limit) count++;
    return count;
  }

  public static boolean isBelow(double left, double right) {
    return !(left >= right);
  }

  public static void twice(Runnable action) {
    Runnable both = () -> { action.run(); action.run(); };
    both.run();
  }

  public static int attempt(int[] values, int at) {
    int stage = 1;
    try {
      int first = values[0];
      stage = 2;
      first += values[at];
      stage = 3;
    } catch (ArrayIndexOutOfBoundsException e) {
      return stage;
    }
    return 0;
  }

  public static int deep(int n) { return deep1(n); }
  private static int deep1(int n) { return deep2(n); }
  private static int deep2(int n) { return deep3(n); }
  private static int deep3(int n) { return deep4(n); }
  private static int deep4(int n) { calls++; return n; }

  public static class Refusal extends IllegalArgumentException {
    public Refusal(String message) { super(message); }
  }

  public static class Base {
    public int kind() { return 1; }
  }

  /** No source names it. */
  public static class Other extends Base {
    @Override public int kind() { return 2; }
  }

  public static final class Last extends Base {
    @Override public native int kind();
  }

  public static final class Counter {
    private int count;
    private Runnable listener;

    public int count() { return count; }
    public void add() { count++; }
    public void listen(Runnable listener) { this.listener = listener; }
    public void fire() { listener.run(); }
    public native void scramble();
  }

  /** Its constructor is unknown code, since it uses reflection. */
  public static final class Sized {
    private final int size;

    public Sized(int[] values) { size = java.lang.reflect.Modifier.isFinal(0) ? 0 : values.length; }
    public int size() { return size; }
  }

  public static final class Cursor implements java.util.Iterator<String> {
    private int position;

    public int position() { return position; }
    public boolean hasNext() { return true; }
    public String next() { position++; return ""; }
  }

  public static final class Ticker implements Supplier<String> {
    private int ticks;

    public int ticks() { return ticks; }
    public String get() { ticks++; return ""; }
  }

  public static class Noisy {
    static { calls = 5; }

    public static void touch() {}
  }

  public abstract static class Template {
    protected abstract void step();
    public void go() { step(); }
  }
}
