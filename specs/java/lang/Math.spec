package java.lang;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private Math() { }

    public static /*@ pure @*/ int abs(int value) { return value >= 0 ? value : -value; }
    public static /*@ pure @*/ long abs(long value) { return value >= 0 ? value : -value; }
    public static /*@ pure @*/ float abs(float value) { return value > 0 ? value : 0.0f - value; }
    public static /*@ pure @*/ double abs(double value) { return value > 0 ? value : 0.0 - value; }
    public static /*@ pure @*/ int max(int left, int right) { return left < right ? right : left; }

    public static /*@ pure @*/ long max(long left, long right) {
        return left < right ? right : left;
    }

    public static /*@ pure @*/ int min(int left, int right) { return left > right ? right : left; }

    public static /*@ pure @*/ long min(long left, long right) {
        return left > right ? right : left;
    }

    public static /*@ pure @*/ float min(float left, float right) { return -max(-left, -right); }
    public static /*@ pure @*/ double min(double left, double right) { return -max(-left, -right); }

    // The sum of two zeros is -0.0 only if both are, which is what `max` wants.
    public static /*@ pure @*/ float max(float left, float right) {
        if (left == 0 && right == 0) return left + right;
        return left > right || left != left ? left : right;
    }

    public static /*@ pure @*/ double max(double left, double right) {
        if (left == 0 && right == 0) return left + right;
        return left > right || left != left ? left : right;
    }

    public static /*@ pure @*/ float signum(float value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static /*@ pure @*/ double signum(double value) {
        return value > 0 ? 1 : value < 0 ? -1 : value;
    }

    public static /*@ pure @*/ double toRadians(double degrees) { return degrees * (PI / 180); }
    public static /*@ pure @*/ double toDegrees(double radians) { return radians * (180 / PI); }

    // Integer arithmetic that throws where the operators wrap.

    public static /*@ pure @*/ int toIntExact(long value) {
        if (value < Integer.MIN_VALUE || value > Integer.MAX_VALUE) {
            throw new ArithmeticException("integer overflow");
        }
        return (int) value;
    }

    public static /*@ pure @*/ int addExact(int left, int right) {
        return toIntExact((long) left + right);
    }

    public static /*@ pure @*/ int incrementExact(int value) { return addExact(value, 1); }
    public static /*@ pure @*/ int decrementExact(int value) { return addExact(value, -1); }
    public static /*@ pure @*/ int negateExact(int value) { return subtractExact(0, value); }
    public static /*@ pure @*/ long incrementExact(long value) { return addExact(value, 1L); }
    public static /*@ pure @*/ long decrementExact(long value) { return addExact(value, -1L); }
    public static /*@ pure @*/ long negateExact(long value) { return subtractExact(0L, value); }

    public static /*@ pure @*/ int subtractExact(int left, int right) {
        return toIntExact((long) left - right);
    }

    public static /*@ pure @*/ int multiplyExact(int left, int right) {
        return toIntExact((long) left * right);
    }

    public static /*@ pure @*/ long multiplyExact(long left, int right) {
        return multiplyExact(left, (long) right);
    }

    public static /*@ pure @*/ int absExact(int value) {
        if (value != Integer.MIN_VALUE) return abs(value);
        throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }

    public static /*@ pure @*/ long absExact(long value) {
        if (value != Long.MIN_VALUE) return abs(value);
        throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }

    /*@ ensures \result == left + right;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= left + right <= Long.MAX_VALUE);
      @ guarantees strong; pure
      @*/
    public static long addExact(long left, long right) {
        return unless(left + right < left != right < 0, left + right);
    }

    /*@ ensures \result == left - right;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= left - right <= Long.MAX_VALUE);
      @ guarantees strong; pure
      @*/
    public static long subtractExact(long left, long right) {
        return unless(left - right > left != right < 0, left - right);
    }

    /*@ ensures \result == left * right;
      @ signals (ArithmeticException) !(Long.MIN_VALUE <= left * right <= Long.MAX_VALUE);
      @ guarantees strong; pure
      @*/
    public static long multiplyExact(long left, long right) {
        long product = left * right;
        if (left == -1) return unless(right == Long.MIN_VALUE, product);
        return unless(left != 0 && product / left != right, product);
    }

    public static /*@ pure @*/ long multiplyFull(int left, int right) {
        return (long) left * right;
    }

    //@ guarantees nothrow; pure
    public static long multiplyHigh(long left, long right) {
        long leftLow = left & 0xFFFFFFFFL;
        long rightLow = right & 0xFFFFFFFFL;
        long middle = (left >> 32) * rightLow + (leftLow * rightLow >>> 32);
        long other = leftLow * (right >> 32) + (middle & 0xFFFFFFFFL);
        return (left >> 32) * (right >> 32) + (middle >> 32) + (other >> 32);
    }

    private static long unless(boolean overflows, long result) {
        if (overflows) throw new ArithmeticException("long overflow");
        return result;
    }

    public static /*@ pure @*/ int floorDiv(int left, int right) {
        return (int) floorDiv((long) left, right);
    }

    public static /*@ pure @*/ long floorDiv(long left, int right) {
        return floorDiv(left, (long) right);
    }

    public static /*@ pure @*/ int floorMod(int left, int right) {
        return floorMod((long) left, right);
    }

    public static /*@ pure @*/ int floorMod(long left, int right) {
        return (int) floorMod(left, (long) right);
    }

    public static /*@ pure @*/ long floorDiv(long left, long right) {
        return left % right != 0 && left < 0 != right < 0 ? left / right - 1 : left / right;
    }

    public static /*@ pure @*/ long floorMod(long left, long right) {
        return left % right != 0 && left < 0 != right < 0 ? left % right + right : left % right;
    }

    // Rounding.

    //@ ensures value == value ==> \result <= value && value <= \result + 1;
    //@ guarantees nothrow; pure
    public static native double floor(double value);

    public static /*@ pure @*/ double ceil(double value) { return -floor(-value); }

    public static /*@ pure @*/ int round(float value) {
        return (int) (double) round((double) value);
    }

    //@ ensures value >= 0 ==> \result >= 0; ensures value <= 0 ==> \result <= 0;
    //@ guarantees nothrow; pure
    public static long round(double value) {
        double whole = floor(value);
        return (long) (value - whole >= 0.5 ? whole + 1 : whole);
    }

    //@ guarantees nothrow; pure
    public static native double rint(double value);

    //@ guarantees nothrow; pure
    public static double copySign(double magnitude, double sign) {
        return Double.doubleToLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static /*@ pure @*/ float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, (double) sign);
    }

    // Neighbours.

    //@ guarantees nothrow; pure
    public static double nextUp(double value) {
        if (!(value < Double.POSITIVE_INFINITY)) return value;
        return Double.longBitsToDouble(Double.doubleToLongBits(value + 0.0) + (value < 0 ? -1 : 1));
    }

    //@ guarantees nothrow; pure
    public static float nextUp(float value) {
        if (!(value < Float.POSITIVE_INFINITY)) return value;
        return Float.intBitsToFloat(Float.floatToIntBits(value + 0.0f) + (value < 0 ? -1 : 1));
    }

    public static /*@ pure @*/ double nextDown(double value) { return -nextUp(-value); }
    public static /*@ pure @*/ float nextDown(float value) { return -nextUp(-value); }

    //@ guarantees nothrow; pure
    public static double ulp(double value) {
        double size = abs(value);
        if (size == Double.MAX_VALUE) return size - nextDown(size);
        return Double.isFinite(size) ? nextUp(size) - size : size;
    }

    //@ guarantees nothrow; pure
    public static float ulp(float value) {
        float size = abs(value);
        if (size == Float.MAX_VALUE) return size - nextDown(size);
        return Float.isFinite(size) ? nextUp(size) - size : size;
    }

    //@ guarantees nothrow; pure
    public static double nextAfter(double start, double direction) {
        if (start == direction) return direction;
        return start < direction ? nextUp(start) : start > direction ? nextDown(start) : Double.NaN;
    }

    //@ guarantees nothrow; pure
    public static int getExponent(double value) {
        return (int) (Double.doubleToLongBits(abs(value)) >> 52) - Double.MAX_EXPONENT;
    }

    //@ guarantees nothrow; pure
    public static int getExponent(float value) {
        return (Float.floatToIntBits(abs(value)) >> 23) - Float.MAX_EXPONENT;
    }

    // Real functions. The interpreter rounds each correctly, which Java allows and does not demand.

    //@ ensures value >= 0 ? \result >= 0 : \result != \result; guarantees nothrow; pure
    public static native double sqrt(double value);

    //@ ensures !(\result < -1) && !(\result > 1); guarantees nothrow; pure
    public static native double sin(double angle);

    //@ ensures !(\result < -1) && !(\result > 1); guarantees nothrow; pure
    public static native double cos(double angle);

    //@ ensures value == value ==> \result >= 0; guarantees nothrow; pure
    public static native double exp(double value);

    // Unlike IEEE 754, Java gives NaN for 1 to a power that is not finite.
    //@ guarantees nothrow; pure
    public static double pow(double base, double exponent) {
        return abs(base) == 1 && !Double.isFinite(exponent) ? Double.NaN : power(base, exponent);
    }

    private static native double power(double base, double exponent);

    //@ guarantees nothrow; pure
    public static native double log(double value);

    //@ guarantees nothrow; pure
    public static native double log10(double value);

    //@ guarantees nothrow; pure
    public static native double log1p(double value);

    //@ guarantees nothrow; pure
    public static native double expm1(double value);

    //@ guarantees nothrow; pure
    public static native double cbrt(double value);

    //@ guarantees nothrow; pure
    public static native double tan(double angle);

    //@ guarantees nothrow; pure
    public static native double asin(double value);

    //@ guarantees nothrow; pure
    public static native double acos(double value);

    //@ guarantees nothrow; pure
    public static native double atan(double value);

    //@ guarantees nothrow; pure
    public static native double sinh(double value);

    //@ guarantees nothrow; pure
    public static native double cosh(double value);

    //@ guarantees nothrow; pure
    public static native double tanh(double value);

    //@ guarantees nothrow; pure
    public static native double atan2(double y, double x);

    //@ guarantees nothrow; pure
    public static native double hypot(double x, double y);

    //@ guarantees nothrow; pure
    public static native double IEEEremainder(double dividend, double divisor);

    //@ guarantees nothrow; pure
    public static native double fma(double left, double right, double addend);

    //@ guarantees nothrow; pure
    public static native double scalb(double value, int exponent);

    public static /*@ pure @*/ float scalb(float value, int exponent) {
        return (float) scalb((double) value, exponent);
    }

    //@ ensures 0 <= \result && \result < 1; assignable \nothing; guarantees nothrow;
    public static native double random();
}
