import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The contracts with a `covers` clause, and the methods of the JDK that take them. */
final class Templates {
    private record Template(List<String> patterns, boolean isStatic, boolean givesReference,
                            String contract) {
        boolean covers(Executable target, String title) {
            boolean hasReference =
                    target instanceof Method method && !method.getReturnType().isPrimitive();
            if (!isStatic && Modifier.isStatic(target.getModifiers())) return false;
            if (givesReference && !hasReference) return false;
            boolean isCovered = false;
            for (String pattern : patterns) {
                if (matches(pattern.replace("!", ""), title)) isCovered = !pattern.startsWith("!");
            }
            return isCovered;
        }
    }

    private static final Pattern COVERS = Pattern.compile("\\bcovers\\s([^;]*);");

    /** By the name of the class whose spec has them. */
    private final Map<String, List<Template>> templates = new HashMap<>();
    private final Map<String, String> basesOfDefaults = new HashMap<>();
    private final Set<String> packages = new TreeSet<>();

    /** Returns whether the contract is a template's. */
    boolean add(String className, String header, String contract) {
        Matcher clause = COVERS.matcher(contract);
        if (!clause.find()) return false;
        String patterns = clause.group(1).replaceAll("\",?", " ").trim();
        templates.computeIfAbsent(className, name -> new ArrayList<>())
                .add(new Template(List.of(patterns.split("\\s+")), header.contains(" static "),
                                  !header.contains(" void "), clause.replaceFirst("")));
        packages.add(packageOf(className));
        return true;
    }

    void addDefaults(String className, String base) {
        basesOfDefaults.put(className, base);
        packages.add(packageOf(className));
    }

    private static String packageOf(String className) {
        return className.substring(0, className.lastIndexOf('.'));
    }

    /** One for each covered method that is not among those that the specs declare. */
    List<SpecReader.Claim> claims(Set<Executable> declared) throws IOException {
        List<SpecReader.Claim> claims = new ArrayList<>();
        for (String name : packages) {
            List<Class<?>> classes = publicClassesOf(name);
            for (Class<?> owner : classes) {
                List<Template> candidates = candidatesFor(owner, classes);
                for (Executable target : membersOf(owner)) {
                    if (declared.contains(target)) continue;
                    String title = titleOf(target);
                    List<String> parameters = Collections.nCopies(target.getParameterCount(), "each");
                    candidates.stream().filter(template -> template.covers(target, title))
                            .findFirst()
                            .ifPresent(template -> claims.add(new SpecReader.Claim(
                                    owner, target, parameters, template.contract())));
                }
            }
        }
        return claims;
    }

    private List<Template> candidatesFor(Class<?> owner, List<Class<?>> neighbours) {
        List<String> places = new ArrayList<>(List.of(owner.getName()));
        for (Class<?> other : neighbours) {
            if (other != owner && other.isAssignableFrom(owner)) places.add(other.getName());
        }
        String defaults = owner.getPackageName() + ".PackageDefaults";
        for (; defaults != null; defaults = basesOfDefaults.get(defaults)) places.add(defaults);
        return places.stream()
                .flatMap(place -> templates.getOrDefault(place, List.of()).stream())
                .toList();
    }

    private static List<Executable> membersOf(Class<?> owner) {
        Executable[] constructors = Modifier.isAbstract(owner.getModifiers())
                ? new Executable[0] : owner.getConstructors();
        return Stream.concat(Arrays.stream(constructors), Arrays.stream(owner.getDeclaredMethods()))
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .sorted(Comparator.comparing(Executable::toString))
                .toList();
    }

    private static List<Class<?>> publicClassesOf(String packageName) throws IOException {
        List<Class<?>> classes = new ArrayList<>();
        for (Module module : ModuleLayer.boot().modules()) {
            if (!module.getPackages().contains(packageName)) continue;
            Path folder = FileSystems.getFileSystem(URI.create("jrt:/"))
                    .getPath("modules", module.getName(), packageName.replace('.', '/'));
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.sorted().toList()) {
                    String name = file.getFileName().toString().replace(".class", "");
                    Class<?> found = Names.jdkClass(packageName + "." + name);
                    if (found != null && isExported(found)) classes.add(found);
                }
            }
        }
        return classes;
    }

    private static boolean isExported(Class<?> type) {
        return type == null
                || Modifier.isPublic(type.getModifiers()) && isExported(type.getEnclosingClass());
    }

    private static String titleOf(Executable target) {
        String parameters = Arrays.stream(target.getParameterTypes()).map(Class::getSimpleName)
                .collect(Collectors.joining(",", "(", ")"));
        String name = target instanceof Method ? target.getName() : "new";
        return target.getDeclaringClass().getSimpleName() + "." + name + parameters;
    }

    private static boolean matches(String pattern, String title) {
        String whole = (pattern.contains(".") ? "" : "*.") + pattern
                + (pattern.contains("(") ? "" : "(*)");
        return title.matches(("\\Q" + whole + "\\E").replace("*", "\\E.*\\Q"));
    }
}
