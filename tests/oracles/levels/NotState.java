import java.lang.reflect.Field;
import java.util.*;

/** The fields that are not state by Surety's rules. The comparison leaves out nothing else. */
final class NotState {
    private static final Set<String> VIEWS = Set.of("keySet", "values", "entrySet");
    private static final Set<Class<?>> IMMUTABLE_MAPS = Set.of(
            Map.of().getClass(), Map.of(1, 1).getClass(), Collections.emptyMap().getClass(),
            Collections.singletonMap(1, 1).getClass());

    static boolean includes(Object object, Field field) {
        return isRandomSeed(field) || isCacheOfImmutableValue(object, field);
    }

    private static boolean isRandomSeed(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return (owner == Random.class || owner == SplittableRandom.class) && field.getName().equals("seed");
    }

    /** The views that a map which can change remembers are state like any other field of it. */
    private static boolean isCacheOfImmutableValue(Object object, Field field) {
        return IMMUTABLE_MAPS.contains(object.getClass()) && VIEWS.contains(field.getName());
    }
}
