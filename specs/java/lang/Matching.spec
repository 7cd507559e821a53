package java.lang;

/** The regular expressions of String. Its contracts hide this class from the prover. */
final class Matching {
    private final String regex;
    private final String text;

    /** The start and end of the latest match, and of each of its groups. */
    private int[] bounds;

    private Matching(String regex, String text) {
        if (regex == null) throw new NullPointerException();
        this.regex = regex;
        this.text = text;
    }

    /** The bounds of the first match at or after `from`, or null. An unused group has -1. */
    private static native int[] search(String regex, String text, int from);

    private boolean advance() {
        int from = bounds == null ? 0 : bounds[1] + (bounds[0] == bounds[1] ? 1 : 0);
        bounds = from > text.length() ? null : search(regex, text, from);
        return bounds != null;
    }

    static boolean isWhole(String regex, String text) {
        return new Matching("\\A(?:".concat(regex) + ")\\z", text).advance();
    }

    static String[] split(String regex, String text, int limit) {
        Matching matching = new Matching(regex, text);
        String[] parts = new String[text.length() + 1];
        int count = 0;
        int rest = 0;
        while (count + 1 != limit && matching.advance()) {
            if (matching.bounds[1] == 0) continue;
            parts[count++] = text.substring(rest, matching.bounds[0]);
            rest = matching.bounds[1];
        }
        if (count == 0) return new String[] {text};
        parts[count++] = text.substring(rest);
        while (limit == 0 && count > 0 && parts[count - 1].isEmpty()) count--;
        String[] kept = new String[count];
        System.arraycopy(parts, 0, kept, 0, count);
        return kept;
    }

    static String substitute(String regex, String text, String template, boolean isRepeated) {
        Matching matching = new Matching(regex, text);
        StringBuilder changed = new StringBuilder();
        int rest = 0;
        for (boolean goesOn = true; goesOn && matching.advance(); goesOn = isRepeated) {
            changed.append(text, rest, matching.bounds[0]);
            matching.expand(template, changed);
            rest = matching.bounds[1];
        }
        return changed.append(text, rest, text.length()).toString();
    }

    private void expand(String template, StringBuilder changed) {
        for (int at = 0; at < template.length(); at++) {
            char unit = template.charAt(at);
            if (unit != '$' && unit != '\\') {
                changed.append(unit);
            } else if (++at == template.length()) {
                VirtualMachine.stop("the replacement \"" + template + "\"");
            } else if (unit == '\\') {
                changed.append(template.charAt(at));
            } else {
                int group = Character.digit(template.charAt(at), 10);
                if (group < 0 || bounds.length > 20) {
                    VirtualMachine.stop("the replacement \"" + template + "\"");
                }
                if (2 * group >= bounds.length) {
                    throw new IndexOutOfBoundsException("No group " + group);
                }
                if (bounds[2 * group] >= 0) {
                    changed.append(text, bounds[2 * group], bounds[2 * group + 1]);
                }
            }
        }
    }
}
