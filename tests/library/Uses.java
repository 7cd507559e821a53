import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Holds `calls` and `retains` against what one call has done with its arguments. */
final class Uses {
    private Uses() { }

    static List<String> faults(SpecReader.Claim claim, Object receiver, Object[] arguments) {
        List<String> faults = new ArrayList<>();
        for (int at = 0; at < arguments.length; at++) {
            Object argument = arguments[at];
            String name = claim.parameters().get(at);
            if (argument instanceof Samples.Hostile hostile) {
                for (String method : hostile.called) {
                    if (!mayCall(claim, name, method)) faults.add("called " + name + "." + method);
                }
            }
            // Strings and boxes are shared, so the receiver may have held them before.
            boolean isNew = argument instanceof Samples.Hostile
                    || argument != null && argument.getClass().isArray();
            if (isNew && !mayRetain(claim, name) && Holdings.holds(receiver, argument))
                faults.add("retained " + name);
        }
        return faults;
    }

    /** Null if the contract has no such clause. */
    private static String clause(SpecReader.Claim claim, String keyword) {
        Matcher found = Pattern.compile("\\b" + keyword + "\\s([^;]*);").matcher(claim.contract());
        return found.find() ? found.group(1) : null;
    }

    private static boolean mayCall(SpecReader.Claim claim, String parameter, String method) {
        String calls = clause(claim, "calls");
        if (calls == null) return claim.contract().contains("callback");
        String item = "\\b" + parameter + "\\.(\\{[^}]*)?\\b" + method + "\\b";
        return Pattern.compile(item).matcher(calls).find();
    }

    private static boolean mayRetain(SpecReader.Claim claim, String parameter) {
        String retained = clause(claim, "retains");
        return retained == null || List.of(retained.trim().split(",\\s*")).contains(parameter);
    }
}
