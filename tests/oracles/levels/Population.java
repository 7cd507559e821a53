import java.lang.Character.UnicodeScript;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/**
 * The objects that serve as receivers and arguments. All come from public constructors and calls:
 * containers in several states, their wrappers and views, and fresh, used and stale iterators.
 */
@SuppressWarnings({"unchecked", "rawtypes", "deprecation"})
final class Population {
    private static final int MAX_OF_ONE_CLASS = 30;
    private static final int MAX_VIEW_DEPTH = 3;
    private static final Set<String> VIEWS = Set.of(
            "iterator", "listIterator", "descendingIterator", "spliterator", "elements", "keys",
            "keySet", "values", "entrySet", "descendingMap", "descendingSet", "subList", "headMap",
            "tailSet", "firstEntry", "next", "trySplit");
    private static final Set<Class<?>> WRAPPED =
            Set.of(LinkedList.class, ArrayList.class, TreeSet.class, TreeMap.class);
    private static final List<List<Object>> CONTENTS = List.of(
            List.of(), List.of("a"), List.of("b", "a", "c"), Arrays.asList("a", null),
            List.of(new StandIn.Hostile()), List.of(TimeUnit.DAYS, TimeUnit.HOURS),
            List.of(UnicodeScript.LATIN), List.of((Object[]) "kjihgfedcbal".split("")));

    private final Map<Class<?>, List<Recipe>> byClass = new LinkedHashMap<>();

    Population() {
        addValues();
        for (int at = 0; at < CONTENTS.size(); at++) {
            addContainers(" of contents " + at, CONTENTS.get(at));
        }
    }

    /** The recipes of each class. */
    Map<Class<?>, List<Recipe>> byClass() { return byClass; }

    /** Returns a sample, or null if the recipe fails or its class has enough. */
    private Object add(Recipe recipe) {
        Object sample;
        try {
            sample = recipe.make();
        } catch (Exception refused) {
            return null;
        }
        if (sample == null) return null;
        List<Recipe> known = byClass.computeIfAbsent(sample.getClass(), type -> new ArrayList<>());
        if (known.size() >= MAX_OF_ONE_CLASS) return null;
        known.add(recipe);
        return sample;
    }

    private void addEach(String name, List<Callable<Object>> makers) {
        for (int at = 0; at < makers.size(); at++) {
            addWithViews(new Recipe(name + " #" + at, makers.get(at)), 1);
        }
    }

    private void addValues() {
        addEach("value", List.of(
                Optional::empty, () -> Optional.of("a"), () -> Optional.of(new StandIn.Hostile()),
                OptionalInt::empty, () -> OptionalInt.of(1), OptionalLong::empty,
                () -> OptionalLong.of(1), OptionalDouble::empty, () -> OptionalDouble.of(1),
                BitSet::new, () -> new BitSet(0), () -> BitSet.valueOf(new long[] {5, 0, -1}),
                () -> new StringJoiner(","),
                () -> new StringJoiner(",", "[", "]").add("a").add("b"),
                () -> new StringTokenizer(""), () -> new StringTokenizer("a b"),
                () -> new StringTokenizer("a b", null), () -> new UUID(1, -1),
                () -> new UUID(0x1000, 0), () -> new Random(1), () -> new SplittableRandom(1),
                IntSummaryStatistics::new, () -> new IntSummaryStatistics(2, 1, 3, 4),
                LongSummaryStatistics::new, () -> new LongSummaryStatistics(2, 1, 3, 4),
                DoubleSummaryStatistics::new, () -> new DoubleSummaryStatistics(2, 1, 3, 4),
                HexFormat::of, () -> HexFormat.ofDelimiter(":").withPrefix("#").withUpperCase(),
                Base64::getEncoder, Base64::getMimeEncoder, Base64::getDecoder, Observable::new,
                () -> new EventObject("a"), () -> new AbstractMap.SimpleEntry("a", null),
                () -> new AbstractMap.SimpleImmutableEntry(null, new StandIn.Hostile()),
                () -> Map.entry("a", "b"), Comparator::naturalOrder, Collections::reverseOrder,
                () -> Collections.reverseOrder(String.CASE_INSENSITIVE_ORDER),
                () -> Comparator.nullsFirst(null), Collections::emptyList, Collections::emptySet,
                Collections::emptyMap, Collections::emptyEnumeration,
                Spliterators::emptySpliterator,
                () -> Arrays.spliterator(new int[] {1, 2}), () -> Arrays.spliterator(new long[2]),
                () -> Arrays.spliterator(new double[2]), () -> Arrays.spliterator(new String[2])));
    }

    private void addContainers(String name, List<Object> items) {
        addEach("container" + name, List.of(
                () -> Arrays.asList(items.toArray()), () -> List.copyOf(items),
                () -> Set.copyOf(items), () -> Map.copyOf(fill(new HashMap(), items)),
                () -> EnumSet.copyOf((Collection) items),
                () -> fill(new EnumMap(TimeUnit.class), items),
                () -> fill(new LinkedHashMap(1, 1, true), items),
                () -> Collections.singleton(items.get(0)),
                () -> Collections.nCopies(2, items.get(0)),
                () -> Collections.singletonList(items.get(0)),
                () -> Collections.singletonMap(items.get(0), "a"), () -> listOver(items),
                () -> mapOver(items)));
        for (Class<?> type : List.of(
                     ArrayList.class, LinkedList.class, ArrayDeque.class, PriorityQueue.class,
                     Vector.class, Stack.class, HashSet.class, LinkedHashSet.class, TreeSet.class,
                     HashMap.class, LinkedHashMap.class, TreeMap.class, Hashtable.class,
                     IdentityHashMap.class, WeakHashMap.class, Properties.class)) {
            Recipe filled = new Recipe(type.getSimpleName() + name,
                                       () -> fill(type.getConstructor().newInstance(), items));
            addWithViews(filled, 0);
            if (WRAPPED.contains(type)) addWrappers(type, filled);
        }
    }

    private static Object listOver(List<Object> items) {
        return new AbstractList<Object>() {
            @Override public Object get(int index) { return items.get(index); }
            @Override public int size() { return items.size(); }
        };
    }

    private static Object mapOver(List<Object> items) {
        Map map = fill(new IdentityHashMap(), items);
        Set entries = map.entrySet();
        return new AbstractMap() {
            @Override public Set entrySet() { return entries; }
        };
    }

    private static <T> T fill(T container, List<Object> items) {
        for (Object item : items) {
            if (container instanceof Map map) map.put(item, item);
            else ((Collection) container).add(item);
        }
        return container;
    }

    private void addWrappers(Class<?> type, Recipe inner) {
        for (Method wrap : sorted(Collections.class.getMethods())) {
            if (!wrap.getName().matches("(unmodifiable|synchronized|checked|asLifo|newSet).*")
                    || !wrap.getParameterTypes()[0].isAssignableFrom(type)) continue;
            addWithViews(inner.then(wrap.getName(), object -> {
                Object[] arguments = {object, String.class, String.class};
                return wrap.invoke(null, Arrays.copyOf(arguments, wrap.getParameterCount()));
            }), 1);
        }
    }

    private static List<Method> sorted(Method[] methods) {
        return Arrays.stream(methods).sorted(Comparator.comparing(Method::toString)).toList();
    }

    private static final ClassValue<List<Method>> VIEWS_OF = new ClassValue<>() {
        @Override protected List<Method> computeValue(Class<?> type) {
            return sorted(Arrays.stream(type.getMethods())
                    .filter(view -> VIEWS.contains(view.getName()) && !view.isBridge())
                    .filter(view -> view.getParameterCount() == argumentsOf(view).length)
                    .filter(Method::trySetAccessible).toArray(Method[]::new));
        }
    };

    private static Object[] argumentsOf(Method view) {
        return switch (view.getName()) {
            case "subList" -> new Object[] {0, 1};
            case "headMap", "tailSet" -> new Object[] {"b"};
            default -> new Object[0];
        };
    }

    private void addWithViews(Recipe recipe, int depth) {
        Object sample = add(recipe);
        if (sample == null || depth == MAX_VIEW_DEPTH + 1) return;
        if (sample instanceof Iterator) addMoved(recipe);
        for (Method view : VIEWS_OF.get(sample.getClass())) {
            Object[] arguments = argumentsOf(view);
            addWithViews(recipe.then(view.getName(), owner -> view.invoke(owner, arguments)),
                         depth + 1);
            if (sample instanceof Iterator || sample instanceof Spliterator) continue;
            add(recipe.then(view.getName() + " (stale)", owner -> {
                Object stale = view.invoke(owner, arguments);
                if (owner instanceof Map map) map.clear();
                else ((Collection) owner).clear();
                return stale;
            }));
        }
    }

    private void addMoved(Recipe iterator) {
        Recipe moved = iterator.then("next", object -> {
            ((Iterator) object).next();
            return object;
        });
        add(moved);
        add(moved.then("remove", object -> {
            ((Iterator) object).remove();
            return object;
        }));
    }
}
