package java.lang;

import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;

public interface Iterable<T> {
    Iterator<T> iterator();

    //@ retains \nothing;
    default void forEach(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        for (Iterator<T> rest = iterator(); rest.hasNext(); ) action.accept(rest.next());
    }
}
