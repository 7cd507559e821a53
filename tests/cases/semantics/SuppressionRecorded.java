// An exception from `close` is recorded on the one in flight, and replaces a jump.
public class SuppressionRecorded {
    record Failing(String name) implements AutoCloseable {
        public void close() { throw new IllegalStateException(name); }
    }

    static void report(Throwable thrown) {
        String text = thrown.getMessage();
        for (Throwable suppressed : thrown.getSuppressed()) text += " +" + suppressed.getMessage();
        System.out.println(text);
    }

    public static void main(String[] args) {
        Failing existing = new Failing("existing");
        try (existing; Failing a = new Failing("a"); Failing b = new Failing("b")) {
            throw new Error("body");
        } catch (Throwable thrown) { report(thrown); }

        try (Failing a = new Failing("a"); Failing b = new Failing("b")) {
            System.out.println("no exception");
        } catch (IllegalStateException thrown) { report(thrown); }

        for (int round = 0; round < 2; round++) {
            try (existing) {
                break;
            } catch (IllegalStateException thrown) { report(thrown); }
        }

        try {
            try { throw new Error("dropped"); } finally { existing.close(); }
        } catch (IllegalStateException thrown) { report(thrown); }
    }
}
