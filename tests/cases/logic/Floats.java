// IEEE 754 arithmetic, by intervals and bit by bit.
class Floats {
    //@ requires Double.isFinite(x) && Double.isFinite(y);
    //@ ensures \result >= 0.0;
    static double distance(double x, double y) { //~ proved
        return Math.sqrt(x * x + y * y);
    }

    //@ requires Double.isFinite(x) && Double.isFinite(y);
    //@ ensures Double.isFinite(\result);
    static double distanceOverflowing(double x, double y) { //~ failed postcondition
        return Math.sqrt(x * x + y * y);
    }

    //@ requires !Double.isNaN(x);
    //@ ensures 0.0 <= \result && \result <= 1.0;
    static double logistic(double x) { //~ proved
        return 1 / (1 + Math.exp(-x));
    }

    //@ requires !Double.isNaN(x);
    //@ ensures 0.0 < \result;
    static double logisticUnderflowing(double x) { //~ failed postcondition
        return 1 / (1 + Math.exp(-x));
    }

    //@ requires !Double.isNaN(x);
    //@ ensures -1.0 <= \result && \result <= 5.0;
    static double piecewise(double x) { //~ proved
        if (x > 100) return 5;
        if (x >= 1) return Math.log(x);
        return x < -10 ? -1 : Math.sin(x);
    }

    //@ requires !Double.isNaN(x);
    //@ ensures -1.0 <= \result && \result <= 4.0;
    static double piecewiseTooHigh(double x) { //~ failed postcondition
        if (x > 100) return 4;
        if (x >= 1) return Math.log(x);
        return x < -10 ? -1 : Math.sin(x);
    }

    //@ requires 0 <= part && part <= whole && whole > 0;
    //@ ensures 0.0 <= \result && \result <= 100.0;
    static double percent(int part, int whole) { //~ proved
        return (double) part / whole * 100;
    }

    //@ requires 0 <= part && part <= whole;
    //@ ensures 0.0 <= \result;
    static double percentOfNothing(int part, int whole) { //~ failed postcondition
        return (double) part / whole * 100;
    }

    //@ requires 0.0 <= a && a <= b && b <= 1000.0;
    //@ ensures 0.0 <= \result && \result <= 1000.0;
    static double middle(double a, double b) { //~ proved
        return (a + b) / 2;
    }

    //@ requires a <= b;
    //@ ensures a <= \result && \result <= b;
    static double middleOverflowing(double a, double b) { //~ failed postcondition
        return (a + b) / 2;
    }

    //@ requires 0.0 <= balance && 0.0 <= amount && amount <= balance && balance <= 1e9;
    //@ ensures 0.0 <= \result && \result <= balance;
    static double withdraw(double balance, double amount) { //~ proved
        return balance - amount;
    }

    //@ requires 0.0 < amount && amount <= balance && balance <= 1e9;
    //@ ensures \result < balance;
    static double withdrawTooLittle(double balance, double amount) { //~ failed postcondition
        return balance - amount;
    }

    //@ requires 0.0 <= x && x <= 1e6 && 0.0 <= share && share <= 1.0;
    //@ ensures \result <= x;
    static double portion(double x, double share) { //~ proved
        return x * share;
    }

    //@ requires 0.0 <= x && x <= y && y <= 100.0;
    //@ ensures \result;
    static boolean keepsOrder(double x, double y) { //~ proved
        return 1.8 * x + 32 <= 1.8 * y + 32 && Math.sqrt(x) <= Math.sqrt(y) && Math.exp(x) <= Math.exp(y);
    }

    //@ requires 0.0 <= x && x < y && y <= 100.0;
    //@ ensures \result;
    static boolean keepsStrictOrder(double x, double y) { //~ failed postcondition
        return 1.8 * x + 32 < 1.8 * y + 32;
    }

    //@ requires a != null && (\forall int k; 0 <= k && k < a.length; Double.isFinite(a[k]));
    //@ ensures \result >= 0.0;
    static double sumOfSquares(double[] a) { //~ proved
        double sum = 0;
        //@ loop_invariant sum >= 0.0;
        for (double item : a) sum += item * item;
        return sum;
    }

    //@ requires a != null;
    static double sumOfAnySquares(double[] a) { //~ failed loop-invariant
        double sum = 0;
        //@ loop_invariant sum >= 0.0;
        for (double item : a) sum += item * item;
        return sum;
    }

    //@ requires bins != null && bins.length == 10 && 0.0 <= x && x < 1.0;
    //@ guarantees nothrow;
    static void count(int[] bins, double x) { //~ proved
        bins[(int) Math.floor(x * 10)]++;
    }

    //@ requires bins != null && bins.length == 10 && 0.0 <= x && x <= 1.0;
    //@ guarantees nothrow;
    static void countOne(int[] bins, double x) { //~ failed exception
        bins[(int) Math.floor(x * 10)]++;
    }

    //@ ensures \result == (x + y) + z;
    static float regrouped(float x, float y, float z) { //~ failed postcondition
        return x + (y + z);
    }
}
