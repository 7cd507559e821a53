package surety;

/** Finds texts that are surely malformed, so that an initialiser which parses one is seen to fail. */
public final class Syntax {
    private Syntax() { }

    public static boolean mayBeDecimal(String text) {
        boolean hasDigit = false;
        for (int at = 0; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (unit > 127 || '0' <= unit && unit <= '9') hasDigit = true;
            else if ("+-.eE".indexOf(unit) < 0) return false;
        }
        return hasDigit;
    }

    /** Are its brackets balanced? It gives up at quoting, control escapes, flags and comments. */
    public static boolean mayBePattern(String text) {
        int groups = 0;
        int classes = 0;
        for (int at = 0; at < text.length(); at++) {
            char unit = text.charAt(at);
            if (unit == '#' || text.startsWith("\\Q", at) || text.startsWith("\\c", at)) return true;
            if (unit == '\\' && ++at == text.length()) return false;
            if (unit == '[') {
                classes++;
                if (text.startsWith("]", at + 1) || text.startsWith("^]", at + 1)) return true;
            } else if (classes > 0) {
                if (unit == ']') classes--;
            } else if (unit == '(') {
                groups++;
            } else if (unit == ')' && --groups < 0) {
                return false;
            } else if (at == 0 && "*+?".indexOf(unit) >= 0) {
                return false;
            }
        }
        return groups == 0 && classes == 0;
    }
}
