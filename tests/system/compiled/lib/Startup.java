package lib;

import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Classes whose initialisers fail, write or leak, and some whose initialisers do no harm. */
public class Startup {
  public static int count;
  public static final int[] TABLE = new int[1];

  static int refuse() { throw new IllegalStateException(); }

  public static class Tidy {
    static final List<String> NAMES = new ArrayList<>();
    static int own;

    static { NAMES.add("a"); own = Integer.parseInt("80"); }

    public static int one() { return 1; }
  }

  public enum Level { LOW, HIGH }

  public static class Constants {
    public static final Object MADE = new Object();
    public static final Object ABSENT = null;
  }

  public static class Mixed {
    static final char OTHER = java.io.File.separatorChar == '/' ? '\\' : '/';
    static final Pattern MARKS = Pattern.compile("\\p{InCombiningDiacriticalMarks}+");
    static final int RANK = Level.HIGH.ordinal();

    public static int one() { return 1; }
  }

  public static class Malformed {
    static final char OTHER = java.io.File.separatorChar;
    static final Pattern MARKS = Pattern.compile("\\p{InNoBlock}+");

    public static int one() { return 1; }
  }

  public static class Carrying {
    static int first;
    static int second;

    static {
      int port = Integer.getInteger("port", 1);
      first = port;
      second = 100 / (port - 2);
    }

    public static int one() { return 1; }
  }

  public static class Reading {
    static final int FIRST = Integer.getInteger("port", 1);
    static final int SECOND = 100 / (FIRST - 2);

    public static int one() { return 1; }
  }

  public static class Refusing {
    public static int value = refuse();

    public static int one() { return 1; }
  }

  public static class Heir extends Refusing {
    public static int two() { return 2; }
  }

  public static class Misspelt {
    static final int PORT = Integer.parseInt("eighty");

    public static int one() { return 1; }
  }

  public static class Demanding {
    static { if (System.getProperty("home") == null) throw new IllegalStateException(); }

    public static int one() { return 1; }
  }

  public interface Broken {
    int VALUE = refuse();

    default int one() { return 1; }
  }

  public static class Storing {
    static { TABLE[0]++; }

    public static void touch() {}
  }

  /** The assignment lies deeper than any code is translated. */
  public static class Counting {
    static { step1(); }

    public static void touch() {}
    private static void step1() { step2(); }
    private static void step2() { step3(); }
    private static void step3() { step4(); }
    private static void step4() { step5(); }
    private static void step5() { step6(); }
    private static void step6() { step7(); }
    private static void step7() { step8(); }
    private static void step8() { count++; }
  }

  public static class Leaking {
    static {
      try {
        new FileInputStream("settings").read();
      } catch (IOException ignored) {
      }
    }

    public static void touch() {}
  }
}
