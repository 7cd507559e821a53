package lib;

import java.io.FileInputStream;
import java.io.IOException;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;

/** Code that does what unknown code and inherited contracts are assumed not to, with harmless twins. */
public class Unruly {
  public static int count;

  public static final class Key {
    public int hashCode() { return count++; }
  }

  public static final class PlainKey {
    public int hashCode() { return 1; }
  }

  public static final class Stamped {
    public int stamp;

    public String toString() { stamp++; return ""; }
  }

  public static final class LambdaKey {
    public int hashCode() { Runnable step = () -> count++; step.run(); return 1; }
  }

  public static final class HelpedKey {
    public int uses;

    private void use() { uses++; }
    public int hashCode() { use(); return 1; }
  }

  public static final class Recorded {
    public final int[] uses = {0};
    public final ArrayList<String> log = new ArrayList<>();

    public int hashCode() { uses[0]++; return 1; }
    public String toString() { log.add("printed"); return ""; }
  }

  public static final class Printed {
    public int value;

    public String toString() { return new StringBuilder().append(value).toString(); }
  }

  public static final class Endless extends ArrayList<String> {
    public int size() { throw new IllegalStateException(); }
  }

  public static void assign(VarHandle handle, Object holder) { handle.set(holder, 7); }
  public static void peek(VarHandle handle, Object holder) { handle.get(holder); }

  public interface Assigner { void assign(VarHandle handle, Object holder); }

  private static final class HandleAssigner implements Assigner {
    public void assign(VarHandle handle, Object holder) { handle.set(holder, 7); }
  }

  public static void assignByOverride(VarHandle handle, Object holder) {
    Assigner assigner = new HandleAssigner();
    assigner.assign(handle, holder);
  }

  public static Object kept;
  public static Field field;

  public static void assignKept() throws Exception { field.setInt(kept, 7); }
  public static void call(Method method, Object target) throws Exception { method.invoke(target); }

  public static Object proxy(Class<?> type) {
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, all) -> 1);
  }

  public static void openAndAssign() throws Exception { new FileInputStream("a"); assignKept(); }

  public static void fail() { fail1(); }
  private static void fail1() { fail2(); }
  private static void fail2() { fail3(); }
  private static void fail3() { fail4(); }
  private static void fail4() { Unruly.<RuntimeException>sneak(new IOException()); }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void sneak(Throwable thrown) throws T { throw (T) thrown; }

  public static void read(String name, boolean closes) throws IOException { read1(name, closes); }
  private static void read1(String name, boolean closes) throws IOException { read2(name, closes); }
  private static void read2(String name, boolean closes) throws IOException { read3(name, closes); }
  private static void read3(String name, boolean closes) throws IOException { read4(name, closes); }

  private static void read4(String name, boolean closes) throws IOException {
    FileInputStream in = new FileInputStream(name);
    if (closes) Helpers.closeQuietly(in);
  }
}
