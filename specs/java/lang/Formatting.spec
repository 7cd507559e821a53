package java.lang;

/** String.format, for the conversions b, c, d, e, f, n, o, s and x. Anything else ends the run. */
final class Formatting {
    private final String format;
    private final Object[] arguments;
    private int at;
    private int nextArgument;

    // Of the specifier in hand.
    private int start;
    private String flags;
    private int width;
    private int precision;

    Formatting(String format, Object[] arguments) {
        this.format = format;
        this.arguments = arguments == null ? new Object[1] : arguments;
    }

    String finish() {
        StringBuilder text = new StringBuilder();
        while (at < format.length()) {
            char unit = format.charAt(at++);
            text.append(unit == '%' ? specifier() : "" + unit);
        }
        return text.toString();
    }

    /** specifier = "%" (number "$")? flag* number? ("." number)? conversion */
    private String specifier() {
        start = at - 1;
        int position = number();
        if (!accept("$")) {
            at = start + 1;
            position = 0;
        }
        flags = "";
        while (accept("-+0, (")) flags += format.charAt(at - 1);
        width = number();
        precision = accept(".") ? number() : -1;
        char conversion = at < format.length() ? format.charAt(at++) : ' ';
        if ("bBcCdeEfnosSxX%".indexOf(conversion) < 0) return refuse();
        if (conversion == 'n') return "\n";
        if (conversion == '%') return padded("%");
        int index = position > 0 ? position - 1 : nextArgument++;
        if (index >= arguments.length) return refuse();
        String text = convert(Character.toLowerCase(conversion), arguments[index]);
        return padded(Character.isUpperCase(conversion) ? text.toUpperCase() : text);
    }

    private boolean accept(String units) {
        if (at == format.length() || units.indexOf(format.charAt(at)) < 0) return false;
        at++;
        return true;
    }

    private int number() {
        int value = 0;
        while (accept("0123456789")) value = value * 10 + format.charAt(at - 1) - '0';
        return value;
    }

    private String refuse() {
        VirtualMachine.stop("the format `" + format.substring(start, at)
            + "` with these arguments");
        return null;
    }

    private boolean has(char flag) { return flags.indexOf(flag) >= 0; }

    private String padded(String text) {
        String blanks = " ".repeat(Math.max(0, width - text.length()));
        return has('-') ? text + blanks : blanks + text;
    }

    private String convert(char conversion, Object value) {
        if (conversion == 'b') {
            return "" + (value instanceof Boolean ? value : (Object) (value != null));
        }
        if (conversion == 's' || value == null) {
            String text = "" + value;
            return precision < 0 ? text : text.substring(0, Math.min(precision, text.length()));
        }
        if (conversion == 'c' && value instanceof Character) return "" + value;
        if (conversion == 'e' || conversion == 'f') {
            boolean isReal = value instanceof Double || value instanceof Float;
            return isReal ? real(((Number) value).doubleValue(), conversion == 'e') : refuse();
        }
        int size = value instanceof Long ? 64 : value instanceof Integer ? 32
            : value instanceof Short ? 16 : value instanceof Byte ? 8 : 0;
        if (size == 0 || precision >= 0) return refuse();
        long whole = ((Number) value).longValue();
        if (conversion == 'c') return Character.toString((int) whole);
        if (conversion == 'd') return signed(whole < 0, grouped(("" + whole).replace("-", "")));
        long bits = whole & (-1L >>> (64 - size));
        return signed(false, Digits.unsigned(bits, conversion == 'x' ? 16 : 8));
    }

    private String grouped(String digits) {
        int split = digits.length() - 3;
        if (split <= 0 || !has(',')) return digits;
        return grouped(digits.substring(0, split)) + "," + digits.substring(split);
    }

    private String signed(boolean isNegative, String digits) {
        String opening = isNegative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
        String rest = digits + (opening.equals("(") ? ")" : "");
        boolean isFilled = has('0') && !digits.equals("Infinity");
        int zeros = isFilled ? Math.max(0, width - opening.length() - rest.length()) : 0;
        return opening + "0".repeat(zeros) + rest;
    }

    /** Rounds the digits of Double.toString half up, as Java does, and not the exact value. */
    private String real(double value, boolean isScientific) {
        if (Double.isNaN(value)) return "NaN";
        boolean isNegative = Double.compare(value, 0) < 0;
        String text = "" + Math.abs(value);
        if (Double.isInfinite(value)) return signed(isNegative, text);
        int mark = text.indexOf('E');
        int exponent = mark < 0 ? 0 : Integer.parseInt(text.substring(mark + 1));
        String digits = (mark < 0 ? text : text.substring(0, mark)).replace(".", "");
        int point = text.indexOf('.') + exponent;
        for (; value != 0 && digits.startsWith("0"); point--) digits = digits.substring(1);
        int places = precision < 0 ? 6 : precision;
        if (isScientific) return signed(isNegative, scientific(digits, point, places));
        return signed(isNegative, fixed(digits, point, places));
    }

    /** The number is `digits` with a decimal point after the first `point` of them. */
    private String fixed(String digits, int point, int places) {
        String all =
            rounded("0".repeat(Math.max(0, 1 - point)) + digits, Math.max(1, point) + places);
        int split = all.length() - places;
        return grouped(all.substring(0, split)) + (places > 0 ? "." : "") + all.substring(split);
    }

    private static String scientific(String digits, int point, int places) {
        String all = rounded(digits, places + 1);
        int exponent = point - 1 + all.length() - (places + 1);
        String power = (Math.abs(exponent) < 10 ? "0" : "") + Math.abs(exponent);
        return all.charAt(0) + (places > 0 ? "." : "") + all.substring(1, places + 1)
            + (exponent < 0 ? "e-" : "e+") + power;
    }

    /** The first `count` digits, rounded half up. A carry makes one more. */
    private static String rounded(String digits, int count) {
        if (digits.length() <= count) return digits + "0".repeat(count - digits.length());
        if (digits.charAt(count) < '5') return digits.substring(0, count);
        int last = count - 1;
        while (last >= 0 && digits.charAt(last) == '9') last--;
        String raised =
            last < 0 ? "1" : digits.substring(0, last) + (char) (digits.charAt(last) + 1);
        return raised + "0".repeat(count - 1 - last);
    }
}
