package java.lang;

/** Numbers to and from text, for the boxes. Their contracts hide this class from the prover. */
final class Digits {
    private static final String DECIMAL = "(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?";
    private static final String HEXADECIMAL =
        "0[xX]([0-9a-fA-F]+\\.?[0-9a-fA-F]*|\\.[0-9a-fA-F]+)[pP][+-]?\\d+";

    /** Sums downwards from zero, because the least value has no opposite. */
    static long parse(String text, int radix, long greatest) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < Character.MIN_RADIX) {
            throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        }
        if (radix > Character.MAX_RADIX) {
            throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        }
        boolean isNegative = text.startsWith("-");
        int first = isNegative || text.startsWith("+") ? 1 : 0;
        if (first == text.length()) throw malformed(text, radix);
        long floor = isNegative ? -greatest - 1 : -greatest;
        long sum = 0;
        for (int at = first; at < text.length(); at++) {
            int digit = Character.digit(text.charAt(at), radix);
            if (digit < 0 || sum < (floor + digit) / radix) throw malformed(text, radix);
            sum = sum * radix - digit;
        }
        return isNegative ? sum : -sum;
    }

    static int parseNarrow(String text, int radix, int greatest) {
        int value = Integer.parseInt(text, radix);
        if (value >= -greatest - 1 && value <= greatest) return value;
        throw new NumberFormatException(
            "Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    private static NumberFormatException malformed(String text, int radix) {
        String note = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + note);
    }

    /** The literal within `text`, once it is known to be one. */
    static String floatLiteral(String text) {
        String literal = text.trim();
        if (literal.isEmpty()) throw new NumberFormatException("empty String");
        if (literal.matches("[+-]?(NaN|Infinity|(" + DECIMAL + "|" + HEXADECIMAL + ")[fFdD]?)")) {
            return literal;
        }
        if (literal.matches("[+-]?\\d*\\.\\d*\\..*")) {
            throw new NumberFormatException("multiple points");
        }
        throw malformed(literal, 10);
    }

    static String signed(long value, int radix) {
        return value < 0 ? "-" + unsigned(-value, radix) : unsigned(value, radix);
    }

    static String unsigned(long value, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) radix = 10;
        long rest = Long.divideUnsigned(value, radix);
        char last = Character.forDigit((int) (value - rest * radix), radix);
        return (rest == 0 ? "" : unsigned(rest, radix)) + last;
    }

    /** The low `size` bits of `value`, with their groups of `step` bits in the opposite order. */
    static long reverse(long value, int size, int step) {
        long reversed = 0;
        for (int done = 0; done < size; done += step) {
            reversed = reversed << step | value >>> done & (1L << step) - 1;
        }
        return reversed;
    }
}
