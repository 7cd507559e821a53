import java.util.concurrent.CompletableFuture;

/** The call that completes a future runs its stages, and nothing closes what they return. */
class StageResults {
    static class Handle implements AutoCloseable {
        public void close() {}
    }

    private final CompletableFuture<Integer> future = new CompletableFuture<>();

    void chain() { //~ doubted
        future.thenApply(value -> new Handle());
    }

    void complete() { //~ doubted
        future.complete(1);
    }

    boolean isDone() { //~ clean
        return future.isDone();
    }
}
