import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** An expression of a contract: an operator, or the text of a leaf, with its operands. */
record Formula(String operator, String text, List<Formula> operands) {
    private static final Pattern TOKEN = Pattern.compile(
            "\"[^\"]*\"|'(?:\\\\.|[^'])+'|\\d[\\w]*(?:\\.\\d\\w*)?(?:(?<=[eEpP])-\\d+)?|\\\\?\\w+"
            + "|<==>|==>|>>>|<<|>>|[=!<>]=|<:|&&|\\|\\||\\S");

    /** From the loosest to the tightest. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("<==>"), List.of("==>"), List.of("||"), List.of("&&"), List.of("|"),
            List.of("^"), List.of("&"), List.of("==", "!="),
            List.of("<", "<=", ">", ">=", "<:", "instanceof"), List.of("<<", ">>", ">>>"),
            List.of("+", "-"), List.of("*", "/", "%"));
    private static final List<String> ORDERINGS = List.of("<", "<=", ">", ">=");

    static Formula parse(String text) {
        Parser parser = new Parser(TOKEN.matcher(text).results().map(MatchResult::group).toList());
        Formula formula = parser.conditional();
        parser.expect("");
        return formula;
    }

    Formula operand(int index) { return operands.get(index); }

    private static Formula of(String operator, String text, Formula... operands) {
        return new Formula(operator, text, List.of(operands));
    }

    private static final class Parser {
        private final List<String> tokens;
        private int at;

        Parser(List<String> tokens) { this.tokens = tokens; }

        String peek(int ahead) { return at + ahead < tokens.size() ? tokens.get(at + ahead) : ""; }

        String take() { return tokens.get(at++); }

        boolean accept(String token) {
            boolean isNext = peek(0).equals(token);
            if (isNext) at++;
            return isNext;
        }

        void expect(String token) {
            if (!accept(token))
                throw new IllegalArgumentException("no '" + token + "' in " + tokens);
        }

        Formula conditional() {
            Formula condition = binary(0);
            if (!accept("?")) return condition;
            Formula then = conditional();
            expect(":");
            return of("?", "", condition, then, conditional());
        }

        Formula binary(int level) {
            if (level == LEVELS.size()) return unary();
            Formula left = binary(level + 1);
            Formula chained = null;
            while (LEVELS.get(level).contains(peek(0))) {
                String operator = take();
                if (operator.equals("instanceof")) return of(operator, type(), left);
                Formula right = binary(operator.equals("==>") ? level : level + 1);
                left = chained == null ? of(operator, "", left, right)
                                       : of("&&", "", left, of(operator, "", chained, right));
                chained = ORDERINGS.contains(operator) ? right : null;
            }
            return left;
        }

        String type() {
            StringBuilder name = new StringBuilder(take());
            while (peek(0).matches("[.\\[]")) name.append(take()).append(take());
            return name.toString();
        }

        boolean atCast() {
            if (!peek(0).equals("(")
                    || !peek(1).matches("[A-Z]\\w*|byte|short|char|int|long|float|double")) {
                return false;
            }
            int ahead = 2;
            while (peek(ahead).matches("[.\\[]")) ahead += 2;
            return peek(ahead).equals(")") && peek(ahead + 1).matches("[(\\\\\\w].*");
        }

        Formula unary() {
            if (peek(0).matches("[!~-]")) return of("unary", take(), unary());
            if (!atCast()) return suffixes(primary());
            take();
            String type = type();
            expect(")");
            return of("cast", type, unary());
        }

        Formula primary() {
            if (accept("\\type")) {
                expect("(");
                Formula type = of("type", type());
                expect(")");
                return type;
            }
            if (!accept("(")) return member(null);
            Formula inner = peek(0).matches("\\\\(forall|exists)") ? quantifier() : conditional();
            expect(")");
            return inner;
        }

        /** Its text is its variables, with commas between them. */
        Formula quantifier() {
            String kind = take();
            take();
            StringBuilder variables = new StringBuilder();
            while (!accept(";")) variables.append(take());
            Formula range = conditional();
            Formula body = accept(";")
                    ? of(kind.equals("\\forall") ? "==>" : "&&", "", range, conditional())
                    : range;
            return of(kind, variables.toString(), body);
        }

        /** A "name", "call", "field" or "method"; the last two have `target` as first operand. */
        Formula member(Formula target) {
            String name = take();
            List<Formula> operands = new ArrayList<>(target == null ? List.of() : List.of(target));
            if (!accept("(")) return new Formula(target == null ? "name" : "field", name, operands);
            while (!accept(")")) {
                operands.add(conditional());
                accept(",");
            }
            return new Formula(target == null ? "call" : "method", name, operands);
        }

        Formula suffixes(Formula target) {
            if (accept(".")) return suffixes(member(target));
            if (!accept("[")) return target;
            Formula index = conditional();
            expect("]");
            return suffixes(of("[]", "", target, index));
        }
    }
}
