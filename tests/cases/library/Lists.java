// The bodies of ArrayList, Arrays, Optional, the atomics and ReentrantLock.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;

public class Lists {
    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    static void lists() {
        List<String> words = new ArrayList<>();
        for (String word : "the quick brown fox jumps over".split(" ")) words.add(word);
        words.add(1, null);
        System.out.println(words + " " + words.indexOf(null) + " " + words.contains("fox"));
        System.out.println(words.remove(1) + " " + words.remove("the") + " " + words.set(0, "slow"));
        words.sort(Comparator.comparingInt(String::length));
        System.out.println(words + " " + words.removeIf(word -> word.length() == 4) + " " + words);
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            if (rest.next().startsWith("b")) rest.remove();
        }
        new ArrayList<>(words).forEach(System.out::println);
        attempt(() -> words.get(2));
        attempt(() -> words.add(3, "x"));
        attempt(() -> words.iterator().remove());
        attempt(() -> words.forEach(words::add));
        words.clear();
        attempt(() -> words.iterator().next());
    }

    static void arrays() {
        int[] numbers = {5, -3, 9, 0, 9, 2, 7, 1};
        Arrays.sort(numbers);
        Arrays.fill(numbers, 1, 3, 4);
        System.out.println(Arrays.toString(Arrays.copyOfRange(numbers, 2, 10)));
        System.out.println(Arrays.equals(numbers, numbers.clone()));
        String[] names = Arrays.copyOf(new String[] {"b", "c", "a"}, 3);
        Arrays.sort(names);
        System.out.println(Arrays.toString(names) + " " + names.getClass().getSimpleName());
        attempt(() -> Arrays.fill(numbers, 3, 2, 0));
        attempt(() -> Arrays.fill(numbers, 3, 20, 0));
        attempt(() -> Arrays.copyOf(numbers, -1));
    }

    static void cells() {
        Optional<String> some = Optional.of("word");
        System.out.println(some.map(String::length) + " " + some.filter(String::isEmpty).orElse("-"));
        attempt(() -> Optional.empty().get());
        AtomicInteger counter = new AtomicInteger(Integer.MAX_VALUE);
        System.out.println(counter.getAndAdd(2) + " " + counter.incrementAndGet() + " " + counter);
        AtomicReference<String> cell = new AtomicReference<>("a");
        System.out.println(cell.compareAndSet(null, "b") + " " + cell.getAndSet("c") + cell.get());
        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        System.out.println(lock.tryLock() + " " + lock.getHoldCount());
        attempt(() -> new ReentrantLock().unlock());
    }

    public static void main(String[] arguments) {
        lists();
        arrays();
        cells();
    }
}
