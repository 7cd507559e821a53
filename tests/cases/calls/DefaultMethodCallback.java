// The consumer's accept() is a default method, which opens each file and never closes it.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

class DefaultMethodCallback {
    interface Toucher extends Consumer<File> {
        @Override
        default void accept(File file) { //~ guarantee none
            try {
                new FileInputStream(file).read();
            } catch (IOException ignored) {
            }
        }
    }

    static final class Touch implements Toucher { }

    static final class Skip implements Consumer<File> {
        public void accept(File file) { }
    }

    static void touchAll(List<File> files) { //~ doubted
        files.stream().forEach(new Touch());
    }

    static void skipAll(List<File> files) { //~ clean
        files.stream().forEach(new Skip());
    }
}
