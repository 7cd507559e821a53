// An override is found although its parameters name a missing class in two ways.
//~ no-javac
import java.util.List;

class OverrideWithMissingType {
    abstract static class Writer<T> {
        abstract void write(T value, Sink sink);
    }

    static class Lists extends Writer<List<?>> {
        void write(List<?> value, absent.Sink sink) { } //~ doubted

        int size() { return 0; } //~ clean
    }
}
