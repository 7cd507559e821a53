import java.lang.reflect.Array;
import java.util.*;
import java.util.concurrent.TimeUnit;

/** The values that are tried for a parameter: null, out of range, throwing and ordinary. */
final class Arguments {
    private static final int MAX_OBJECTS = 10;
    private static final Map<Class<?>, List<Object>> CONSTANTS = Map.ofEntries(
            Map.entry(boolean.class, List.of(false, true)),
            Map.entry(byte.class, List.of((byte) 0, (byte) -1)),
            Map.entry(short.class, List.of((short) 0, (short) -1)),
            Map.entry(char.class, List.of('a', '\0', '\uffff')),
            Map.entry(int.class, List.of(0, 1, -1, 2, 3, 64, Integer.MIN_VALUE, Integer.MAX_VALUE)),
            Map.entry(long.class, List.of(0L, 1L, -1L, Long.MIN_VALUE, Long.MAX_VALUE)),
            Map.entry(float.class, List.of(0f, 0.75f, -1f, Float.NaN)),
            Map.entry(double.class, List.of(0d, 1d, -1d, Double.NaN)),
            Map.entry(String.class, List.of("", "a", "0f", "%")),
            Map.entry(CharSequence.class, List.of("", "a", "0f")),
            Map.entry(Class.class,
                      List.of(String.class, TimeUnit.class, Object[].class, int.class)),
            Map.entry(Enum.class, List.of(TimeUnit.DAYS, Thread.State.NEW)),
            Map.entry(Object.class, List.of("a", "z", 7, TimeUnit.DAYS, new StandIn.Hostile())));

    private final Population population;
    private final Map<Class<?>, List<Recipe>> known = new HashMap<>();

    Arguments(Population population) { this.population = population; }

    List<Recipe> of(Class<?> type) { return known.computeIfAbsent(type, this::gather); }

    private List<Recipe> gather(Class<?> type) {
        List<Recipe> recipes = new ArrayList<>();
        if (!type.isPrimitive()) recipes.add(Recipe.of(null));
        for (Object constant : CONSTANTS.getOrDefault(type, List.of())) {
            recipes.add(Recipe.of(constant));
        }
        if (type.isArray()) addArrays(recipes, type.getComponentType());
        if (type.isInterface() && !type.isSealed()) {
            for (int answers : new int[] {0, 1, 2, 100}) {
                recipes.add(new Recipe("a stand-in that throws after " + answers + " calls",
                                       () -> StandIn.of(type, answers)));
            }
        }
        List<Recipe> objects = new ArrayList<>();
        population.byClass().forEach((each, ofClass) -> {
            if (type.isAssignableFrom(each)) objects.addAll(ofClass);
        });
        Collections.shuffle(objects, new Random(1));
        recipes.addAll(objects.subList(0, Math.min(objects.size(), MAX_OBJECTS)));
        return recipes;
    }

    private static void addArrays(List<Recipe> recipes, Class<?> element) {
        List<Object> items = CONSTANTS.getOrDefault(element, List.of());
        recipes.add(new Recipe("an empty array", () -> Array.newInstance(element, 0)));
        recipes.add(new Recipe("a blank array", () -> Array.newInstance(element, 3)));
        recipes.add(new Recipe("a mixed array", () -> {
            Object array = Array.newInstance(element, items.size());
            for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
            return array;
        }));
        if (element == Object.class) {
            recipes.add(new Recipe("an Integer[]", () -> new Integer[] {3, 1, 2, null}));
        }
    }
}
