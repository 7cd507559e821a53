// The predicate in the constant opens each file and never closes it.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;

class ConstantLambdaLeaks { //~ flagged leak
    private static final Predicate<File> HAS_DATA = file -> {
        try {
            return new FileInputStream(file).read() >= 0;
        } catch (IOException e) {
            return false;
        }
    };

    static long withData(List<File> files) { //~ doubted
        return files.stream().filter(HAS_DATA).count();
    }

    static long present(List<File> files) { //~ clean
        return files.stream().filter(file -> file != null).count();
    }
}
