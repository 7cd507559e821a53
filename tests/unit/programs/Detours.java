// Objects of private classes reach `see` by detours, for tests/unit/type_flow_runs.c. A, B and C
// stay unexposed, so that no set can cover them by an object from outside.
import java.util.*;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.*;

public class Detours {
    private interface Mark { default void see() { } }

    private static class A implements Mark { }
    private static class B implements Mark { }
    private static class C implements Mark { }

    private record Pair(Object left, Object right) implements Mark { }

    private static class Key implements Mark, Comparable<Mark> {
        public int compareTo(Mark other) { other.see(); return 0; }
        public int hashCode() { return 1; }
        public boolean equals(Object other) { other.hashCode(); return false; }
    }

    private static class OtherKey extends Key { }

    private static class Repeat extends AbstractList<Mark> {
        private Mark item = new A();

        public Mark get(int at) { return item; }
        public int size() { return 2; }
        public Mark set(int at, Mark other) { other.see(); item = other; return item; }
    }

    private static class Stack extends ArrayList<Mark> {
        public boolean add(Mark item) { item.see(); return super.add(item); }
        Mark top() { return get(size() - 1); }
    }

    private static class Carrier extends RuntimeException {
        final transient Mark load;

        Carrier(Mark load) { this.load = load; }
    }

    private static class Twin implements Cloneable, Mark {
        Mark part = new C();

        Twin copy() throws CloneNotSupportedException { return (Twin) super.clone(); }
    }

    private static class Thrown implements Mark { }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static void rawTypes() {
        List<A> list = new ArrayList<>();
        ((List) list).add(new B());
        ((List<Mark>) (List<?>) list).get(0).see();
        Object erased = new HashMap<String, Mark>();
        ((Map) erased).put("", new C());
        ((Map<String, Mark>) erased).values().iterator().next().see();
    }

    private static void views() {
        List<Mark> list = new LinkedList<>();
        Set<Mark> set = new HashSet<>();
        Set<Mark> readOnly = Collections.unmodifiableSet(set);
        set.add(new C());
        Collections.addAll(list, new A(), new B());
        Collections.reverse(list);
        for (Mark each : list) each.see();
        readOnly.iterator().next().see();
    }

    private static void entries() {
        Map<Mark, Mark> map = new HashMap<>();
        map.put(new A(), new A());
        for (Map.Entry<Mark, Mark> entry : map.entrySet()) entry.setValue(new B());
        Map<Mark, Mark> copy = new LinkedHashMap<>(map);
        copy.merge(new A(), new C(), (old, more) -> more);
        copy.forEach((key, value) -> { key.see(); value.see(); });
        copy.getOrDefault("", new Key()).see();
        Map.entry(new A(), new B()).getValue().see();
    }

    private static void arrays() {
        Mark[][] grid = new Mark[1][2];
        Arrays.fill(grid[0], new A());
        grid[0][0].see();
        Mark[] target = new Mark[1];
        System.arraycopy(new Mark[] {new B()}, 0, target, 0, 1);
        target.clone()[0].see();
        Mark[] backing = {new A()};
        Arrays.asList(backing).set(0, new C());
        backing[0].see();
        ((Mark) List.of(new B()).toArray()[0]).see();
        List.of(new C()).toArray(new Mark[0])[0].see();
        Arrays.copyOfRange(new Mark[] {new B()}, 0, 1)[0].see();
        ((Mark) java.lang.reflect.Array.get(new Mark[] {new Thrown()}, 0)).see();
    }

    private static void comparisons() {
        Set<Key> sorted = new TreeSet<>();
        sorted.add(new Key());
        sorted.add(new OtherKey());
        List<Object> probed = new ArrayList<>(List.of(new A()));
        probed.contains(new Key());
        List.of(new Key()).equals(List.of(new B()));
        new Pair(new Key(), null).equals(new Pair(new C(), null));
        Mark[] marks = {new A(), new B()};
        Arrays.sort(marks, (left, right) -> { left.see(); right.see(); return 0; });
        List<Mark> list = new ArrayList<>(List.of(new A(), new C()));
        list.sort(Comparator.comparing((Mark mark) -> { mark.see(); return ""; }).reversed());
        Map<Mark, Mark> ordered = new TreeMap<>((left, right) -> { left.see(); return 1; });
        ordered.put(new A(), null);
        ordered.get(new B());
        Map<List<Mark>, Mark> byFirst =
            new TreeMap<>((left, right) -> { left.get(0).see(); return 1; });
        byFirst.put(List.of(new A()), null);
        byFirst.containsKey(List.of(new C()));
    }

    private static void subclasses() {
        List<Mark> repeat = new Repeat();
        for (Mark each : repeat) each.see();
        Collections.swap(repeat, 0, 1);
        Stack stack = new Stack();
        Collections.addAll(stack, new B());
        stack.addAll(List.of(new C()));
        stack.top().see();
    }

    private static void wrappers() {
        Optional.of(new A()).map(mark -> (Mark) new B()).flatMap(Optional::of).get().see();
        Optional.<Mark>empty().orElseGet(C::new).see();
        AtomicReference<Mark> cell = new AtomicReference<>(new A());
        cell.compareAndSet(cell.get(), new B());
        cell.get().see();
        Function<Mark, Mark> same = Function.identity();
        same.andThen(mark -> new Pair(mark, null)).apply(new C()).see();
    }

    private static void control(int choice) throws CloneNotSupportedException {
        Mark chosen = switch (choice) {
            case 0 -> { yield new A(); }
            default -> new B();
        };
        chosen.see();
        try {
            throw new Carrier(new Thrown());
        } catch (Carrier carrier) {
            carrier.load.see();
        }
        new IllegalStateException(new Carrier(null)).getCause().getMessage();
        new Twin().copy().part.see();
        throughFinally().see();
    }

    private static Mark throughFinally() {
        try {
            return new C();
        } finally {
            new A().see();
        }
    }

    private static class Bag implements Iterable<Mark> {
        public Iterator<Mark> iterator() {
            return new Iterator<>() {
                private boolean isDone;

                public boolean hasNext() { return !isDone; }
                public Mark next() { isDone = true; return new C(); }
            };
        }
    }

    private static class Source {
        public Mark get() { return new B(); }
    }

    private static class Inherits extends Source implements Supplier<Mark> { }

    private static class Sink {
        public void accept(Mark mark) { mark.see(); }
    }

    private static class InheritsSink extends Sink implements Consumer<Mark> { }

    private enum Level implements Mark {
        LOW { public void see() { } }, HIGH
    }

    private static class Text implements CharSequence {
        public int length() { return 0; }
        public char charAt(int at) { return ' '; }
        public CharSequence subSequence(int from, int to) { return this; }
    }

    private static void implementations() {
        new Bag().forEach(mark -> mark.see());
        Objects.<Mark>requireNonNullElseGet(null, new Inherits()).see();
        List.of(new A()).forEach(new InheritsSink());
        Enum.valueOf(Level.class, "LOW").see();
        Level.class.getEnumConstants()[1].see();
        Mark.class.cast(new Thrown()).see();
        new StringBuilder().append(new Text()).length();
    }

    private static void nesting() {
        Map<String, List<Mark[]>> nested = new HashMap<>();
        nested.computeIfAbsent("", key -> new ArrayList<>()).add(new Mark[1]);
        nested.values().iterator().next().get(0)[0] = new A();
        nested.get("").get(0)[0].see();
        Deque<Mark> deque = new ArrayDeque<>(Collections.singletonList(new B()));
        deque.peekLast().see();
        Queue<Key> queue = new PriorityQueue<>();
        queue.add(new OtherKey());
        queue.poll().see();
        RuntimeException failure = new RuntimeException();
        failure.addSuppressed(new Carrier(new C()));
        ((Carrier) failure.getSuppressed()[0]).load.see();
    }

    public static void main(String[] arguments) throws CloneNotSupportedException {
        rawTypes();
        entries();
        arrays();
        comparisons();
        subclasses();
        wrappers();
        control(0);
        views();
        implementations();
        nesting();
    }
}
