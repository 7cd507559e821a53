package lib;

import java.util.*;
import java.util.function.*;

/** Prints the same from its class files as on the JVM. */
public class Features {
  enum Colour {
    RED, GREEN { @Override String tone() { return "soft"; } };

    String tone() { return "loud"; }
  }

  record Point(int x, double y, String name) {}

  interface Marker {}

  class Inner {
    int outerCount() { return count; }
  }

  private int count = 3;
  private static final long[] TABLE = {1L << 40, -1};

  private synchronized int next() { return count++; }

  static <T extends Comparable<T>> Comparator<List<T>> byHead(int sign) {
    return new Comparator<List<T>>() {
      public int compare(List<T> left, List<T> right) { return sign * left.get(0).compareTo(right.get(0)); }
    };
  }

  static String describe(String word, Colour colour, int number) {
    String first = switch (word) { case "Aa" -> "one"; case "BB" -> "two"; default -> "none"; };
    String second = switch (colour) { case RED -> "r"; case GREEN -> "g"; };
    switch (number) { case -1000: first += '-'; case 7: first += 7L; break; default: first += 0.5f; }
    return first + second + (number > 0) + null + '\1';
  }

  static long swaps(int rounds) {
    long left = 0, right = 1;
    for (int round = 0; round < rounds; round++) {
      long sum = left + right;
      long old = left;
      left = right;
      right = round % 2 == 0 ? sum : old;
    }
    return TABLE[0] += left << 3 ^ right;
  }

  public static void main(String[] arguments) {
    System.out.println(describe("Aa", Colour.RED, -1000) + describe("BB", Colour.valueOf("GREEN"), 7));
    System.out.println(Colour.values()[1].tone() + Colour.RED.tone() + swaps(9));
    Point point = new Point(1, Double.NaN, null);
    System.out.println(point + " " + point.hashCode() + point.equals(new Point(1, Double.NaN, null)));
    double nan = point.y();
    System.out.println((nan < 1) + " " + (nan >= 1) + !(nan > 1) + (nan != nan) + (int) nan + (byte) (point.x() * 200));

    Features features = new Features();
    IntSupplier bound = features::next;
    Function<String, Integer> length = String::length;
    Supplier<List<String>> maker = ArrayList::new;
    ToLongFunction<Integer> widened = Integer::intValue;
    Runnable marked = (Runnable & Marker) () -> System.out.println(bound.getAsInt() + length.apply("four"));
    marked.run();
    System.out.println(marked instanceof Marker ? widened.applyAsLong(5) : maker.get().size());
    System.out.println(features.new Inner().outerCount() + Features.<String>byHead(-1).compare(List.of("a"), List.of("c")));

    int[][] grid = new int[2][3];
    boolean[] flags = {true, false};
    grid[1][2] += flags[0] ^ flags[1] ? 5 : 6;
    try {
      synchronized (grid) {
        assert grid[1].clone()[2] == 6 : "five";
      }
    } catch (AssertionError | ArithmeticException e) {
      System.out.println(e.getMessage());
    }
    IntSummaryStatistics statistics = new IntSummaryStatistics();
    statistics.accept(4);
    statistics.accept(9);
    System.out.println(statistics.getAverage() + " " + statistics.getMax());
  }
}
