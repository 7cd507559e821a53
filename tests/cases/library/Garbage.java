// Far more is allocated than the heap holds, and what stays reachable survives.
public class Garbage {
    record Link(int value, long[] load, Link next) { }

    static Link kept;

    static int sum(Link link) {
        int sum = 0;
        for (; link != null; link = link.next) sum += link.value + link.load.length;
        return sum;
    }

    public static void main(String[] args) {
        Link local = null;
        for (int round = 0; round < 2000; round++) {
            long[] waste = new long[100_000];
            local = new Link(round, new long[waste.length % 7], local);
            if (round % 2 == 0) kept = new Link(("" + round).length(), new long[1], kept);
        }
        System.out.println(sum(local) + " " + sum(kept));
        try {
            System.out.println(new long[Integer.MAX_VALUE].length);
        } catch (OutOfMemoryError error) {
            System.out.println("too large");
        }
    }
}
