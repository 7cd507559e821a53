// What a handler throws is caught neither by that handler nor by its siblings.
public class HandlerThrows {
    static void attempt(RuntimeException first, RuntimeException second) {
        try {
            try {
                throw first;
            } catch (IllegalStateException | ArithmeticException e) {
                System.out.println("first handler");
                throw second;
            } catch (IllegalArgumentException e) {
                System.out.println("second handler");
                throw second;
            } catch (RuntimeException e) {
                System.out.println("third handler");
                throw second;
            } finally {
                System.out.println("finally");
            }
        } catch (RuntimeException e) {
            System.out.println("outside: " + e.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        attempt(new IllegalStateException(), new IllegalStateException());
        attempt(new ArithmeticException(), new IllegalArgumentException());
        attempt(new NumberFormatException(), new IllegalStateException());
        attempt(new IllegalStateException(), null);
        attempt(null, new ArithmeticException());
    }
}
