// The JDK's classes are explored from their own code.
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.StampedLock;

class JdkClasses {
    //@ linearizable;
    static class Merges { //~ linearize --calls 1 => bounded
        private final ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>();

        public Integer add(int key) { return map.merge(key, 1, Integer::sum); }
        public Integer remove(int key) { return map.remove(key); }
        public Integer ensure(int key) { return map.computeIfAbsent(key, absent -> 7); }
    }

    //@ linearizable;
    static class SkipList { //~ linearize --calls 1 => bounded
        private final Set<Integer> set = new ConcurrentSkipListSet<>();

        public boolean add(int key) { return set.add(key); }
        public boolean remove(int key) { return set.remove(key); }
    }

    //@ linearizable;
    static class Blocking { //~ linearize --calls 1 => bounded
        private final BlockingQueue<Integer> array = new ArrayBlockingQueue<>(1);
        private final BlockingQueue<Integer> linked = new LinkedBlockingQueue<>(1);

        private BlockingQueue<Integer> queue(boolean isLinked) { return isLinked ? linked : array; }

        public void put(boolean isLinked) throws InterruptedException { queue(isLinked).put(1); }
        public Integer take(boolean isLinked) throws InterruptedException { return queue(isLinked).take(); }
        public Integer poll(long time, TimeUnit unit) throws InterruptedException { return array.poll(time, unit); }
    }

    //@ linearizable;
    static class Permits { //~ linearize --calls 1 => bounded
        private final Semaphore permits = new Semaphore(0);
        private final CountDownLatch latch = new CountDownLatch(1);

        public void acquire() throws InterruptedException { permits.acquire(); }
        public void release() { permits.release(); }
        public void await() throws InterruptedException { latch.await(); }
        public void open() { latch.countDown(); }
    }

    //@ linearizable;
    static class Optimistic { //~ linearize --calls 1 => bounded
        private final StampedLock lock = new StampedLock();
        private int low, high;

        public void raise() {
            long stamp = lock.writeLock();
            low++;
            high++;
            lock.unlockWrite(stamp);
        }

        public int gap() {
            while (true) {
                long stamp = lock.tryOptimisticRead();
                int gap = high - low;
                if (lock.validate(stamp)) return gap;
            }
        }
    }

    //@ linearizable;
    static class Atomics { //~ linearize --calls 1 => bounded
        private final AtomicLong total = new AtomicLong();
        private final AtomicStampedReference<String> name = new AtomicStampedReference<>("a", 0);
        private final LongAdder visits = new LongAdder();

        public long triple() { return total.updateAndGet(value -> 3 * value + 1); }
        public boolean rename(String next) { return name.compareAndSet("a", next, 0, 1); }
        public void visit() { visits.increment(); }
        public long visits() { return visits.sum(); }
    }

    //@ linearizable;
    static class Copies { //~ linearize --calls 1 => bounded
        private final List<Integer> list = new CopyOnWriteArrayList<>(List.of(1));

        public boolean add(Integer item) { return list.add(item); }
        public List<Integer> snapshot() { return new ArrayList<>(list); }
    }

    //@ linearizable;
    static class Wrapped { //~ linearize --calls 1 => bounded
        private final Map<Integer, Integer> map = Collections.synchronizedMap(new HashMap<>());

        public Integer claim(int owner) { return map.putIfAbsent(0, owner); }
    }

    //@ linearizable;
    static class Unwrapped { //~ linearize --calls 1 => failed linearizability
        private final Map<Integer, Integer> map = new HashMap<>();

        public Integer claim(int owner) { return map.putIfAbsent(0, owner); }
    }

    // Each call of the Vector is atomic, and the pair is not.
    //@ linearizable;
    static class LastOfVector { //~ linearize --calls 1 => failed linearizability
        private final Vector<Integer> items = new Vector<>(List.of(1));

        public Integer pop() { return items.isEmpty() ? null : items.remove(items.size() - 1); }
    }
}
