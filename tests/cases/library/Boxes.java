// The boxes: identity, parsing, printing, bits and character classes.
public class Boxes {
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

    public static void main(String[] args) throws Exception {
        show(() -> Integer.valueOf(127) == Integer.valueOf(127),
             () -> Integer.valueOf(128) == Integer.valueOf(128),
             () -> Long.valueOf(-128) == Long.valueOf(-128),
             () -> Character.valueOf('a') == Character.valueOf('a'),
             () -> Double.valueOf(0) == Double.valueOf(0),
             () -> Boolean.valueOf("TRUE") == Boolean.TRUE, () -> Byte.valueOf((byte) -1));
        show(() -> Integer.valueOf(1).equals(1L), () -> Double.valueOf(0.0).equals(-0.0),
             () -> Float.valueOf(Float.NaN).equals(Float.NaN), () -> Long.hashCode(-1L << 20),
             () -> Double.hashCode(1.5), () -> Float.hashCode(1.5f), () -> Boolean.TRUE.hashCode(),
             () -> Integer.valueOf(300).byteValue(), () -> Double.valueOf(1e30).intValue());
        show(() -> Integer.parseInt("-2147483648"), () -> Integer.parseInt("2147483648"),
             () -> Integer.parseInt("+7"), () -> Integer.parseInt(""), () -> Integer.parseInt("-"),
             () -> Integer.parseInt(null), () -> Integer.parseInt(" 1"),
             () -> Integer.parseInt("fF", 16), () -> Integer.parseInt("2", 2),
             () -> Integer.parseInt("1", 40));
        show(() -> Long.parseLong("-9223372036854775808"),
             () -> Long.parseLong("9223372036854775808"), () -> Long.parseLong(null),
             () -> Byte.parseByte("200"), () -> Short.valueOf("-32768"));
        show(() -> Double.parseDouble(" 1e3 "), () -> Double.parseDouble("-Infinity"),
             () -> Double.parseDouble("NaN"), () -> Double.parseDouble("0x1.8p1"),
             () -> Double.parseDouble("1.f"), () -> Double.parseDouble("x"),
             () -> Double.parseDouble(""), () -> Double.parseDouble("1.2.3"),
             () -> Float.parseFloat("1.00000017881393421514957253748434595763683319091796875001"));
        show(() -> Integer.toHexString(-1), () -> Integer.toBinaryString(10),
             () -> Integer.toOctalString(8), () -> Integer.toString(-255, 16),
             () -> Long.toString(Long.MIN_VALUE, 36), () -> Long.toHexString(-2),
             () -> Long.toUnsignedString(-1), () -> Integer.toString(5, 99));
        show(() -> Integer.bitCount(-1), () -> Long.bitCount(255),
             () -> Integer.numberOfLeadingZeros(1), () -> Long.numberOfLeadingZeros(-1),
             () -> Integer.numberOfTrailingZeros(0), () -> Long.numberOfTrailingZeros(96),
             () -> Integer.highestOneBit(100), () -> Integer.reverse(1),
             () -> Long.reverseBytes(0x0102), () -> Integer.rotateLeft(-2, 33),
             () -> Long.rotateRight(1, 1), () -> Integer.signum(-9));
        show(() -> Integer.compareUnsigned(-1, 1), () -> Integer.divideUnsigned(-1, 2),
             () -> Long.divideUnsigned(-1, 3), () -> Long.divideUnsigned(-1, -2),
             () -> Long.remainderUnsigned(-1, 10), () -> Long.divideUnsigned(1, 0),
             () -> Short.compare((short) 1, (short) 9), () -> Character.compare('a', 'd'),
             () -> Boolean.compare(false, true));
        show(() -> Double.compare(0.0, -0.0), () -> Double.compare(Double.NaN, 1 / 0.0),
             () -> Double.compare(-1, Double.NaN), () -> Float.compare(-2, -1),
             () -> Double.doubleToLongBits(0.0 / 0), () -> Float.floatToIntBits(-0f),
             () -> Float.intBitsToFloat(1), () -> Double.MIN_VALUE, () -> Double.MAX_VALUE,
             () -> Float.MAX_VALUE, () -> Float.MIN_NORMAL, () -> Integer.TYPE);
        for (char unit : "aZ5 _\n\u00e9\u00df\u00a0\u0663\u03a9".toCharArray()) {
            System.out.println((int) unit + " " + Character.isLetter(unit) + Character.isDigit(unit)
                + Character.isUpperCase(unit) + Character.isLowerCase(unit) + Character.isWhitespace(unit)
                + " " + (int) Character.toUpperCase(unit) + " " + (int) Character.toLowerCase(unit)
                + " " + Character.digit(unit, 16));
        }
        show(() -> Character.getNumericValue('z'), () -> Character.forDigit(11, 16),
             () -> Character.toChars(0x1F600).length, () -> Character.toString(-1));
        show(() -> 2 * Double.MIN_VALUE, () -> 7 * Float.MIN_VALUE, () -> 71 * Float.MIN_VALUE);
    }
}
