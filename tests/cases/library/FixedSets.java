import java.io.StringWriter;
import java.util.*;
import java.util.function.Supplier;

class FixedSets {
    static void show(Supplier<Object> step) {
        try {
            System.out.println(step.get());
        } catch (RuntimeException refused) {
            System.out.println(refused.getClass().getName());
        }
    }

    public static void main(String[] args) {
        Set<String> pair = Set.of("a", "b");
        show(() -> pair.size() + " " + pair.contains("a") + " " + pair.contains("c"));
        show(() -> Set.of() + " " + Set.of("a") + " " + Set.of("b", "a", "c").containsAll(pair));
        show(() -> Set.copyOf(List.of("b", "a", "b")).equals(pair));
        show(() -> Set.of(new String[] {"a", "a"}));
        show(() -> Set.of("a", null));
        show(() -> pair.contains(null));
        show(() -> pair.add("c"));
        show(() -> pair.remove("c"));
        show(() -> pair.addAll(List.of()));

        Set<String> names = new HashSet<>(pair);
        Set<String> view = Collections.unmodifiableSet(names);
        names.add(null);
        show(() -> view + " " + view.contains(null));
        show(() -> {
            Iterator<String> rest = view.iterator();
            rest.next();
            rest.remove();
            return view;
        });
        show(() -> new StringWriter(0).toString().length());
        show(() -> new StringWriter(-1));
    }
}
