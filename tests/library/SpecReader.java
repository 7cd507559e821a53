import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the contracts in .spec files, and the JDK's own public method for each. */
final class SpecReader {
    record Claim(Class<?> owner, Executable target, List<String> parameters, String contract) { }

    record ModelMethod(String parameter, Formula body) { }

    private static final Pattern PIECE = Pattern.compile(
            "(?s)/\\*@(?<block>.*?)@?\\*/|//@(?<line>[^\n]*)|/\\*.*?\\*/|//[^\n]*"
            + "|\"(?:\\\\.|[^\"\\\\])*\"|'(?:\\\\.|[^'\\\\])*'|(?<code>[{};]|[^{};/\"']+|/)");
    private static final Pattern CLASS = Pattern.compile("\\b(?:class|interface|enum) (\\w+)");
    private static final Pattern DEFAULTS = Pattern.compile("PackageDefaults extends (\\S+)");
    private static final Pattern METHOD = Pattern.compile("(?s)[^=(]*?(\\w+)\\(([^)]*)\\).*");
    private static final Pattern CASE_CLAUSE =
            Pattern.compile("\\b(ensures|exits|signals|signals_only|assignable|guarantees)\\b");
    private static final Pattern MODEL =
            Pattern.compile("(?s)model \\w+ (\\w+)\\(\\S+ (\\w+)\\)\\s*\\{\\s*return(.*);\\s*}");

    final List<Claim> claims = new ArrayList<>();
    final Templates templates = new Templates();
    final Set<Executable> declared = new HashSet<>();
    final List<Class<?>> closingOnReturn = new ArrayList<>();
    final Map<String, ModelMethod> modelMethods = new HashMap<>();

    /** The binary name of each class that is open here, and "" for any other brace. */
    private final Deque<String> braces = new ArrayDeque<>();
    private final StringBuilder header = new StringBuilder();
    private final StringBuilder contract = new StringBuilder();

    void read(Path root, Path file) throws IOException {
        String prefix = root.relativize(file).getParent().toString().replace('/', '.') + ".";
        for (Matcher piece = PIECE.matcher(Files.readString(file)); piece.find(); ) {
            String comment =
                    piece.group("block") != null ? piece.group("block") : piece.group("line");
            String code = piece.group("code");
            if (comment != null) addComment(comment.replace('@', ' '));
            else if (code != null && "{};".contains(code)) endHeader(prefix, code);
            else if (code != null) header.append(code);
        }
    }

    private void addComment(String comment) {
        if (comment.matches("(?s).*\\bwrapped_on_return\\b.*"))
            closingOnReturn.add(Names.jdkClass(braces.peek()));
        Matcher model = MODEL.matcher(comment);
        if (model.find()) {
            modelMethods.put(model.group(1),
                             new ModelMethod(model.group(2), Formula.parse(model.group(3))));
        } else if (!comment.matches("(?s).*\\b(ghost|model|invariant)\\b.*")) {
            contract.append(comment).append(' ');
        }
    }

    private void endHeader(String prefix, String delimiter) {
        Matcher type = CLASS.matcher(header);
        Matcher method = METHOD.matcher(header);
        String opened = "";
        if (type.find()) {
            opened = (braces.isEmpty() ? prefix : braces.peek() + "$") + type.group(1);
            Matcher defaults = DEFAULTS.matcher(header);
            if (defaults.find()) templates.addDefaults(opened, defaults.group(1));
        } else if (method.matches() && isInClass()
                && !templates.add(braces.peek(), header.toString(), contract.toString())) {
            addClaim(braces.peek(), method.group(1), method.group(2));
        }
        if (delimiter.equals("{")) braces.push(opened);
        if (delimiter.equals("}")) braces.pop();
        header.setLength(0);
        contract.setLength(0);
    }

    private boolean isInClass() { return !braces.isEmpty() && !braces.peek().isEmpty(); }

    private void addClaim(String className, String name, String parameterList) {
        Class<?> owner = Names.jdkClass(className);
        if (owner == null || !Modifier.isPublic(owner.getModifiers())) return;
        while (parameterList.contains("<"))
            parameterList = parameterList.replaceAll("<[^<>]*>", "");
        List<String> types = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (String parameter :
                parameterList.isBlank() ? new String[0] : parameterList.split(",")) {
            String[] words = parameter.trim().split("\\s+");
            types.add(words[words.length - 2].replace("...", "[]"));
            names.add(words[words.length - 1]);
        }
        boolean isConstructor = name.equals(owner.getSimpleName());
        if (isConstructor && Modifier.isAbstract(owner.getModifiers())) return;
        for (Executable target : isConstructor ? owner.getConstructors() : owner.getMethods()) {
            if ((isConstructor || target.getName().equals(name)) && takes(target, types)) {
                declared.add(target);
                if (CASE_CLAUSE.matcher(contract).find())
                    claims.add(new Claim(owner, target, names, contract.toString()));
                return;
            }
        }
    }

    private static boolean takes(Executable target, List<String> types) {
        if (target.getParameterCount() != types.size()) return false;
        boolean isInherited = target instanceof Method method && method.isBridge();
        for (int at = 0; at < types.size(); at++) {
            Type generic = target.getGenericParameterTypes()[at];
            boolean isVariable = types.get(at).matches("[A-Z]") && generic instanceof TypeVariable
                    || types.get(at).matches("[A-Z]\\[]") && generic instanceof GenericArrayType;
            String erased = target.getParameterTypes()[at].getSimpleName();
            if ((isInherited || !isVariable) && !erased.equals(types.get(at))) return false;
        }
        return true;
    }
}
