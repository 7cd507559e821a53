import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One case of a contract, and the test of one call against it. */
final class ContractCase {
    private record Condition(String text, Formula formula) {
        Condition(String text) { this(text.trim().replaceAll("\\s+", " "), Formula.parse(text)); }
    }

    private record Signal(Class<?> type, String variable, Condition condition) { }

    private static final String MODIFIERS = "\\b(strictly_pure|pure|callback|adds|replaces|keyed)\\b";
    private static final Pattern SIGNALS = Pattern.compile("(?s)\\s*\\((\\w+) ?(\\w*)\\)(.*)");

    private final List<Condition> preconditions = new ArrayList<>();
    private final List<Condition> postconditions = new ArrayList<>();
    private final List<Condition> exits = new ArrayList<>();
    private final List<Signal> signals = new ArrayList<>();
    private final List<Class<?>> declared;
    private List<Class<?>> signalsOnly;
    private String guarantee = "";
    private String frame = "";
    private boolean changesNothing;

    static List<ContractCase> of(SpecReader.Claim claim) {
        List<ContractCase> cases = new ArrayList<>();
        for (String text : claim.contract().replaceAll(MODIFIERS, "").split("\\balso\\b"))
            cases.add(new ContractCase(claim, text));
        return cases;
    }

    private ContractCase(SpecReader.Claim claim, String text) {
        declared = List.of(claim.target().getExceptionTypes());
        changesNothing = claim.contract().matches("(?s).*pure\\b.*");
        int depth = 0;
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
            if (text.charAt(at) == ';' && depth == 0) {
                String[] clause = text.substring(start, at).trim().split("\\s+", 2);
                addClause(clause[0], clause[1]);
                start = at + 1;
            }
        }
    }

    private void addClause(String keyword, String rest) {
        switch (keyword) {
            case "requires" -> preconditions.add(new Condition(rest));
            case "ensures" -> postconditions.add(new Condition(rest));
            case "exits" -> exits.add(new Condition(rest));
            case "guarantees" -> guarantee = rest;
            case "assignable" -> {
                frame = rest;
                changesNothing |= rest.equals("\\nothing");
            }
            case "accessible", "calls", "retains" -> { }
            case "signals" -> {
                Matcher parts = SIGNALS.matcher(rest);
                if (!parts.matches()) throw new IllegalArgumentException(rest);
                signals.add(new Signal(Names.written(parts.group(1)), parts.group(2),
                                       new Condition(parts.group(3))));
            }
            case "signals_only" -> {
                signalsOnly = new ArrayList<>();
                for (String name : rest.split(",")) signalsOnly.add(Names.written(name.trim()));
            }
            default -> throw new IllegalArgumentException("no such clause: " + keyword);
        }
    }

    boolean applies(Evaluator evaluator) {
        return preconditions.stream().allMatch(
                pre -> evaluator.holds(pre.formula()) == Evaluator.Truth.TRUE);
    }

    /** What the call did against this case, or null. `thrown` is null if it returned. */
    String fault(Evaluator evaluator, Observation before, Throwable thrown) {
        evaluator.bind("\\flow", Class.class, thrown == null ? void.class : thrown.getClass());
        String fault = thrown == null ? falseOne(evaluator, postconditions)
                                      : exceptionFault(evaluator, thrown);
        if (fault == null) fault = falseOne(evaluator, exits);
        boolean isStrong = thrown != null && guarantee.startsWith("strong");
        for (String location : before.changedElsewhere()) {
            boolean isAssignable = frame.contains(location) || frame.contains("\\everything");
            if (fault == null && (isStrong || !isAssignable)) fault = "changed " + location;
        }
        if (fault != null || !(changesNothing || isStrong)) return fault;
        if (!before.isStillTrue()) return "changed its objects";
        return guarantee.contains("except") || before.iteratorsSurvive() ? null
                                                                         : "ended an iterator";
    }

    private static String falseOne(Evaluator evaluator, List<Condition> conditions) {
        for (Condition condition : conditions) {
            if (evaluator.holds(condition.formula()) == Evaluator.Truth.FALSE)
                return "broke " + condition.text();
        }
        return null;
    }

    private String exceptionFault(Evaluator evaluator, Throwable thrown) {
        String name = thrown.getClass().getSimpleName();
        if (mayThrow().stream().noneMatch(type -> type.isInstance(thrown))) return "threw " + name;
        for (Signal signal : signals) {
            evaluator.bind(signal.variable(), Throwable.class, thrown);
            String fault = signal.type().isInstance(thrown)
                    ? falseOne(evaluator, List.of(signal.condition()))
                    : null;
            if (fault != null) return "threw " + name + " and " + fault;
        }
        return null;
    }

    /** By the table in docs/contracts.md. */
    private List<Class<?>> mayThrow() {
        if (guarantee.equals("nothrow")) return List.of();
        if (signalsOnly != null) return signalsOnly;
        boolean isBareGuarantee =
                postconditions.isEmpty() && signals.isEmpty() && !guarantee.isEmpty();
        if (isBareGuarantee || !exits.isEmpty()) return List.of(Throwable.class);
        List<Class<?>> types = new ArrayList<>(declared);
        for (Signal signal : signals) types.add(signal.type());
        return types;
    }
}
