// System.exit runs no `finally` and closes no resource.
//~ exit 7
public class Halting {
    public static void main(String[] args) throws Exception {
        try (AutoCloseable resource = () -> System.out.println("closed")) {
            System.out.print("no line end");
            System.exit(7);
        } catch (Throwable thrown) {
            System.out.println("caught");
        } finally {
            System.out.println("finally");
        }
    }
}
