// Products, quotients and bits, in loops and out of them.
class Integers {
    //@ requires 0 <= n && n <= 1000;
    //@ ensures \result == n * (n + 1) / 2;
    static int triangle(int n) { //~ proved
        int sum = 0;
        //@ loop_invariant 0 <= i && i <= n && 2 * sum == i * (i + 1);
        for (int i = 0; i < n; i++) sum += i + 1;
        return sum;
    }

    //@ requires 0 <= n;
    //@ ensures \result == n * (n + 1) / 2;
    static int triangleOverflowing(int n) { //~ failed loop-invariant
        int sum = 0;
        //@ loop_invariant 0 <= i && i <= n && 2 * sum == i * (i + 1);
        for (int i = 0; i < n; i++) sum += i + 1;
        return sum;
    }

    //@ requires 0 <= n && n < 1000000000;
    //@ ensures \result * \result <= n && n < (\result + 1) * (\result + 1);
    static int root(int n) { //~ proved
        int r = 0;
        //@ loop_invariant 0 <= r && r * r <= n;
        //@ decreases n - r;
        while ((r + 1) * (r + 1) <= n) r++;
        return r;
    }

    //@ requires 0 <= n;
    //@ ensures \result * \result <= n;
    static int rootOverflowing(int n) { //~ failed loop-invariant
        int r = 0;
        //@ loop_invariant 0 <= r && r * r <= n;
        while ((r + 1) * (r + 1) <= n) r++;
        return r;
    }

    //@ requires a >= 0 && b > 0;
    //@ ensures \result == a / b;
    static int quotient(int a, int b) { //~ proved
        int q = 0;
        int r = a;
        //@ loop_invariant r >= 0 && q >= 0 && a == q * b + r;
        //@ decreases r;
        while (r >= b) { r -= b; q++; }
        return q;
    }

    //@ requires a >= 0 && b > 0;
    //@ ensures \result == a / b;
    static int quotientStoppingEarly(int a, int b) { //~ failed postcondition
        int q = 0;
        int r = a;
        //@ loop_invariant r >= 0 && q >= 0 && a == q * b + r;
        while (r > b) { r -= b; q++; }
        return q;
    }

    //@ requires a > 0 && b >= 0;
    //@ ensures \result > 0;
    static int gcd(int a, int b) { //~ proved
        //@ loop_invariant a > 0 && b >= 0;
        //@ decreases b;
        while (b != 0) { int r = a % b; a = b; b = r; }
        return a;
    }

    //@ requires cells != null && rows >= 0 && columns >= 0 && cells.length == rows * columns;
    //@ guarantees nothrow;
    static void clear(int[] cells, int rows, int columns) { //~ proved
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++) cells[r * columns + c] = 0;
    }

    //@ requires cells != null && rows >= 0 && columns >= 0 && cells.length == rows * columns;
    //@ guarantees nothrow;
    static void clearTransposed(int[] cells, int rows, int columns) { //~ failed exception
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++) cells[r * rows + c] = 0;
    }

    //@ requires table != null && table.length > 0;
    //@ guarantees nothrow;
    static int bucket(int[] table, int hash) { //~ proved
        return table[(hash ^ hash >>> 16) & table.length - 1] + table[(hash & 0x7FFFFFFF) % table.length];
    }

    //@ requires table != null && table.length > 0;
    //@ guarantees nothrow;
    static int bucketByMagnitude(int[] table, int hash) { //~ failed exception
        return table[Math.abs(hash) % table.length];
    }

    //@ ensures \result == a * b;
    //@ signals (ArithmeticException) a * b > Integer.MAX_VALUE || a * b < Integer.MIN_VALUE;
    static int multiplyExact(int a, int b) { //~ proved
        long wide = (long) a * b;
        if ((int) wide != wide) throw new ArithmeticException();
        return (int) wide;
    }

    //@ ensures \result == a + b;
    //@ signals (ArithmeticException) a + b > Long.MAX_VALUE || a + b < Long.MIN_VALUE;
    static long addExact(long a, long b) { //~ proved
        long sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0) throw new ArithmeticException();
        return sum;
    }

    //@ requires b > 0;
    //@ ensures \result * b <= a && a < (\result + 1) * b;
    static int floorDivide(int a, int b) { //~ proved
        int q = a / b;
        return (a ^ b) < 0 && q * b != a ? q - 1 : q;
    }

    //@ requires 0 < n && n <= 1 << 30;
    //@ ensures n <= \result && \result < 2 * n && (\result & \result - 1) == 0;
    static int nextPowerOfTwo(int n) { //~ proved
        n--;
        n |= n >>> 1; n |= n >>> 2; n |= n >>> 4; n |= n >>> 8; n |= n >>> 16;
        return n + 1;
    }

    //@ requires 0 < n && n <= 1 << 30;
    //@ ensures (\result & \result - 1) == 0;
    static int nextPowerOfTwoShort(int n) { //~ failed postcondition
        n--;
        n |= n >>> 1; n |= n >>> 2; n |= n >>> 4; n |= n >>> 8;
        return n + 1;
    }

    //@ ensures \result == x;
    static int throughBytes(int x) { //~ proved
        byte a = (byte) (x >> 24), b = (byte) (x >> 16), c = (byte) (x >> 8), d = (byte) x;
        return a << 24 | (b & 0xFF) << 16 | (c & 0xFF) << 8 | d & 0xFF;
    }

    //@ ensures \result == x;
    static int throughSignedBytes(int x) { //~ failed postcondition
        byte a = (byte) (x >> 24), b = (byte) (x >> 16), c = (byte) (x >> 8), d = (byte) x;
        return a << 24 | b << 16 | c << 8 | d;
    }

    //@ requires words != null && 0 <= i && i < 64 * words.length;
    //@ ensures (words[i / 64] >>> i % 64 & 1) == 1;
    static void setBit(long[] words, int i) { //~ proved
        words[i >> 6] |= 1L << i;
    }

    //@ requires words != null && 0 <= i && i < 64 * words.length;
    //@ ensures (words[i / 64] >>> i % 64 & 1) == 1;
    static void setBitOfAnInt(long[] words, int i) { //~ failed postcondition
        words[i >> 6] |= 1 << i;
    }

    //@ ensures 0 <= \result && \result <= 32;
    static int bitCount(int i) { //~ proved
        i -= i >>> 1 & 0x55555555;
        i = (i & 0x33333333) + (i >>> 2 & 0x33333333);
        return (i + (i >>> 4) & 0x0F0F0F0F) * 0x01010101 >>> 24;
    }
}
