// Threads that wait for one another in each way, so that the output is the same on any schedule.
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class Coordination {
    static int total;
    static String letter;
    static volatile boolean isOpen;
    static final ThreadLocal<Integer> OWN = ThreadLocal.withInitial(() -> 7);

    interface Work { void run() throws Exception; }

    static Thread started(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (Exception e) {
                System.out.println(Thread.currentThread().getName() + " ends with " + e);
            }
        });
        thread.start();
        return thread;
    }

    static synchronized void add() { total = total + 1; }

    static void monitors() throws InterruptedException {
        Work count = () -> { for (int i = 0; i < 5000; i++) add(); };
        Thread first = started(count);
        Thread second = started(count);
        first.join();
        second.join();
        System.out.println(total + " " + first.isAlive());

        Object box = new Object();
        Thread reader = started(() -> {
            synchronized (box) {
                while (letter == null) box.wait();
                System.out.println("read " + letter + " " + Thread.holdsLock(box));
            }
        });
        Thread.sleep(1);
        synchronized (box) {
            letter = "a";
            box.notify();
        }
        reader.join();
        try {
            box.wait(1);
        } catch (IllegalMonitorStateException e) {
            System.out.println(e.getMessage());
        }
        Thread sleeper = started(() -> { synchronized (box) { box.wait(); } });
        sleeper.interrupt();
        sleeper.join();
    }

    static void locks() throws InterruptedException {
        ReentrantLock lock = new ReentrantLock();
        Condition changed = lock.newCondition();
        lock.lock();
        lock.lock();
        started(() -> System.out.println(lock.tryLock() + " " + lock.isLocked() + " "
            + lock.tryLock(2, TimeUnit.MILLISECONDS))).join();
        System.out.println(changed.await(1, TimeUnit.MILLISECONDS) + " " + lock.getHoldCount());
        started(() -> {
            lock.lock();
            letter = "b";
            changed.signal();
            lock.unlock();
        });
        while (!letter.equals("b")) changed.await();

        ReentrantReadWriteLock shared = new ReentrantReadWriteLock();
        shared.readLock().lock();
        started(() -> System.out.println(shared.writeLock().tryLock() + " " + shared.readLock().tryLock()
            + " " + shared.getReadLockCount())).join();
    }

    public static void main(String[] args) throws InterruptedException {
        monitors();
        locks();
        OWN.set(1);
        Thread parked = started(() -> { while (!isOpen) LockSupport.park(); });
        Thread spinning = started(() -> {
            while (!isOpen) Thread.onSpinWait();
            System.out.println("own " + OWN.get());
        });
        Thread.sleep(1);
        isOpen = true;
        LockSupport.unpark(parked);
        parked.join();
        spinning.join();

        Thread daemon = new Thread(() -> { while (true) LockSupport.park(); });
        daemon.setDaemon(true);
        daemon.start();
        Thread main = Thread.currentThread();
        started(() -> {
            Thread.sleep(5);
            System.out.println("after " + main.getName());
        });
    }
}
