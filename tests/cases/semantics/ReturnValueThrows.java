// A return whose expression throws has not been taken: the method goes on after the handler.
public class ReturnValueThrows {
    static int quotient(int divisor) {
        try {
            return 12 / divisor;
        } catch (ArithmeticException e) {
            System.out.println("handler");
        }
        return -1;
    }

    static int unboxed(Integer... values) {
        for (Integer value : values) {
            try { return value; } catch (NullPointerException e) { System.out.println("next"); }
        }
        return 0;
    }

    static int yielded(int[] values) {
        return switch (values.length) {
            default:
                try { yield values[1]; } catch (ArrayIndexOutOfBoundsException e) { }
            case 0:
                yield -2;
        };
    }

    public static void main(String[] args) {
        System.out.println(quotient(4) + " " + quotient(0));
        System.out.println(unboxed(null, null, 7));
        System.out.println(yielded(new int[] {1}) + " " + yielded(new int[] {1, 2}));
    }
}
