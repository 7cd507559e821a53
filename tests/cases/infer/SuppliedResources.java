import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/** Unknown code does not close what a function that it is given returns. */
class SuppliedResources {
    static class Handle implements AutoCloseable {
        public void close() {}
    }

    static void dropped() { //~ doubted
        Stream.generate(() -> new Handle()).findFirst();
    }

    static void closedWithin() { //~ clean
        new FutureTask<>(() -> { new Handle().close(); return 1; }).run();
    }
}
