// The bodies of the maps, sets and queues, driven by one fixed sequence of operations.
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class Containers {
    static int seed = 7;
    static int comparisonsLeft = Integer.MAX_VALUE;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void drive(Map<String, Integer> map) {
        int sum = 0;
        for (int round = 0; round < 150; round++) {
            String key = "k" + next(40) * 37;
            switch (next(6)) {
                case 0 -> sum += Objects.hashCode(map.remove(key));
                case 1 -> sum += map.getOrDefault(key, -1);
                case 2 -> sum += map.containsKey(key) ? 1 : 0;
                default -> sum += Objects.hashCode(map.put(key, round));
            }
        }
        System.out.println(sum + " " + map.size() + " " + map + " " + map.hashCode());
        for (Iterator<Integer> rest = map.values().iterator(); rest.hasNext(); ) {
            if (rest.next() % 3 > 0) rest.remove();
        }
        for (Map.Entry<String, Integer> entry : map.entrySet()) entry.setValue(-entry.getValue());
        map.forEach((key, value) -> System.out.print(key + value));
        System.out.println(Arrays.toString(map.keySet().toArray()) + map.equals(new HashMap<>(map)));
        attempt(() -> { for (String key : map.keySet()) map.put(key + "'", 0); });
        attempt(() -> map.put(null, 0));
    }

    static void drive(Collection<Integer> items) {
        int changes = 0;
        for (int round = 0; round < 60; round++) {
            Integer item = next(30) * 11;
            if (next(3) == 0 ? items.remove(item) : items.add(item)) changes++;
        }
        items.addAll(List.of(1, 2, 3));
        System.out.println(changes + " " + items + " " + items.containsAll(Arrays.asList(3, 1)));
        attempt(() -> items.add(null));
        items.clear();
        System.out.println(items.isEmpty() + " " + items.toArray().length);
    }

    static void driveEnds(Deque<String> ends) {
        ends.push("b");
        ends.addFirst("a");
        ends.offer("c");
        ends.addLast("d");
        System.out.println(ends.peekLast() + ends.pollLast() + ends.pop() + ends.getFirst() + ends);
        System.out.println(ends.remove() + ends.removeLast() + ends.poll() + ends.peek());
        attempt(ends::pop);
    }

    static void heap() {
        PriorityQueue<Integer> heap = new PriorityQueue<>((left, right) -> {
            if (comparisonsLeft-- == 0) throw new IllegalStateException();
            return left - right;
        });
        for (int round = 0; round < 20; round++) heap.offer(next(100));
        System.out.println(heap.poll() + " " + heap.remove() + " " + heap);
        comparisonsLeft = 2;
        attempt(() -> heap.offer(-1));
        comparisonsLeft = 3;
        attempt(heap::poll);
        System.out.println(heap);
    }

    static void others() {
        Stack<String> stack = new Stack<>();
        System.out.println(stack.push("a") + stack.push("b") + stack.pop() + stack.peek() + stack);
        attempt(() -> new Stack<>().pop());
        attempt(() -> List.of("a").add("b"));
        String[] cells = {"a", "b", "c"};
        Collections.reverse(Arrays.asList(cells));
        System.out.println(cells[0] + List.of("c", "b", "a").equals(new ArrayList<>(List.of(cells))));
        HashMap<String, Integer> counts = new HashMap<>();
        for (String cell : "a b a".split(" ")) counts.merge(cell, 1, Integer::sum);
        System.out.println(counts.computeIfAbsent("cc", String::length) + " " + counts);
        Map<String, String> shared = new ConcurrentHashMap<>();
        System.out.println(shared.putIfAbsent("a", "b") + shared.put("a", "c") + shared.size());
        ReentrantReadWriteLock guard = new ReentrantReadWriteLock();
        guard.readLock().lock();
        System.out.println(guard.getReadHoldCount() + " " + guard.getWriteHoldCount());
        attempt(guard.writeLock()::unlock);
    }

    public static void main(String[] arguments) {
        drive(new HashMap<>());
        drive(new LinkedHashMap<>());
        drive(new TreeMap<>());
        drive(new HashSet<>());
        drive(new LinkedHashSet<>());
        drive(new TreeSet<>(Comparator.<Integer>reverseOrder()));
        drive(new LinkedList<>());
        drive(new ArrayDeque<>());
        drive(new Vector<>());
        driveEnds(new ArrayDeque<>());
        driveEnds(new LinkedList<>());
        heap();
        others();
    }
}
