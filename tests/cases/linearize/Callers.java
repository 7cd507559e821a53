import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

// Callers have names of their own, and one that naps in a loop is seen to spin.
class Callers {
    //@ linearizable;
    static class OwnedByName { //~ linearize => bounded
        private final AtomicReference<String> owner = new AtomicReference<>();
        private int count;

        public int next() {
            String name = Thread.currentThread().getName();
            while (!name.equals(owner.get()) && !owner.compareAndSet(null, name)) { }
            int result = ++count;
            owner.set(null);
            return result;
        }
    }

    //@ linearizable;
    static class Napping { //~ linearize => bounded
        private final AtomicBoolean isHeld = new AtomicBoolean();
        private int count;

        public int next() throws InterruptedException {
            while (!isHeld.compareAndSet(false, true)) Thread.sleep(1);
            int result = ++count;
            isHeld.set(false);
            return result;
        }
    }

    //@ linearizable;
    static class NappingForEver { //~ linearize => failed deadlock
        private volatile int inside;

        public void pass() {
            inside++;
            while (inside != 1) LockSupport.parkNanos(10);
            inside--;
        }
    }
}
