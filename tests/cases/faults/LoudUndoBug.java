// A failing rollback replaces the exception that called for it.
import java.io.IOException;

public final class LoudUndoBug {
    public interface Batch {
        void apply() throws IOException;

        void undo() throws IOException;
    }

    public static void perform(Batch batch) throws IOException { //~ doubted
        try {
            batch.apply();
        } catch (IOException first) {
            batch.undo();
            throw first;
        }
    }
}
