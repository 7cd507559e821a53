package lib;

import java.io.FileInputStream;
import java.io.IOException;
import java.lang.invoke.VarHandle;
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

  public static final class Endless extends ArrayList<String> {
    public int size() { throw new IllegalStateException(); }
  }

  public static void assign(VarHandle handle, Object holder) { handle.set(holder, 7); }
  public static void peek(VarHandle handle, Object holder) { handle.get(holder); }

  public static void read(String name, boolean closes) throws IOException { read1(name, closes); }
  private static void read1(String name, boolean closes) throws IOException { read2(name, closes); }
  private static void read2(String name, boolean closes) throws IOException { read3(name, closes); }
  private static void read3(String name, boolean closes) throws IOException { read4(name, closes); }

  private static void read4(String name, boolean closes) throws IOException {
    FileInputStream in = new FileInputStream(name);
    if (closes) Helpers.closeQuietly(in);
  }
}
