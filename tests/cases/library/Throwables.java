// Throwable, and the messages of the exceptions that the JVM raises.
public class Throwables {
    interface Action { Object run() throws Exception; }

    static void show(Action... actions) {
        for (Action action : actions) {
            try {
                System.out.print(action.run() + " | ");
            } catch (Throwable thrown) {
                System.out.print(thrown + " | ");
            }
        }
        System.out.println();
    }

    static class Node {
        static Node first;
        Node next;
        int[] marks;
        long size;

        Node find(int key, String[] names) { return null; }
    }

    static class Quiet extends Exception {
        Quiet() { super("quiet", null, false, false); }
    }

    static class Counted extends RuntimeException {
        static int fills;

        @Override public Throwable fillInStackTrace() { fills++; return this; }
        @Override public String getMessage() { return "counted"; }
    }

    static Node node = new Node();
    static RuntimeException none;

    static String copy(Object source, int from, Object target, int to, int count) {
        System.arraycopy(source, from, target, to, count);
        return "copied";
    }

    public static void main(String[] args) throws Exception {
        Exception root = new IllegalStateException("root");
        show(() -> new RuntimeException(root), () -> new Error((Throwable) null).getMessage(),
             () -> new Exception("m", root).getCause(),
             () -> new Exception().initCause(root).getCause(),
             () -> new Exception("m", null).initCause(root), () -> root.initCause(root),
             () -> new AssertionError(root).getCause(), () -> new AssertionError('c'),
             () -> new Counted() + " " + Counted.fills);
        show(() -> { root.addSuppressed(root); return 0; },
             () -> { root.addSuppressed(null); return 0; },
             () -> { root.addSuppressed(new Quiet()); root.getSuppressed()[0] = null; return root.getSuppressed()[0]; });
        show(() -> { Quiet quiet = new Quiet(); quiet.addSuppressed(root); return quiet.getSuppressed().length; },
             () -> new Quiet().getStackTrace().length, () -> root.getStackTrace()[0]);
        root.initCause(new Error("deep", root));
        root.printStackTrace(System.out);
        show(() -> (new int[2])[2], () -> new int[1][-3], () -> 1 / args.length,
             () -> ((Object[]) new String[1])[0] = 1);
        show(() -> (String) (Object) 1, () -> (Node) (Object) "", () -> (Quiet) (Object) node,
             () -> (long[]) (Object) new int[0]);
        show(() -> Node.first.size, () -> node.next.next = null, () -> node.marks.length,
             () -> node.marks[0], () -> node.marks[1] = 2);
        show(() -> node.find(1, args).find(2, args), () -> node.next.toString(),
             () -> { throw none; }, () -> { synchronized (none) { return 0; } });
        show(() -> copy(new int[2], 1, new int[2], 0, 2),
             () -> copy(new int[2], 0, new int[2], -1, 2), () -> copy(args, 0, args, 0, -1),
             () -> copy(new Node[3], 0, new Node[1], 0, 2));
        show(() -> copy(new int[1], 0, new long[1], 0, 1), () -> copy("", 0, args, 0, 0),
             () -> copy(new int[0], 0, args, 0, 0), () -> copy(null, 0, args, 0, 0),
             () -> copy(new Integer[] {1}, 0, new String[1], 0, 1));
        String[] half = new String[2];
        show(() -> copy(new Object[] {"fits", 1}, 0, half, 0, 2), () -> half[0]);
    }
}
