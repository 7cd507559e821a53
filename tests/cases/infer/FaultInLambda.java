import java.io.*;
import java.util.*;
import java.util.function.*;

// A method answers for the faults in its lambdas, whoever runs them.
public class FaultInLambda {
    public void leaksInComparator(List<String> paths) { //~ flagged leak
        paths.sort((left, right) -> {
            try { return new FileReader(left).read(); } catch (IOException failure) { return 0; }
        });
    }

    public void closesInComparator(List<String> paths) { //~ clean
        paths.sort((left, right) -> {
            try (Reader reader = new FileReader(left)) {
                return reader.read();
            } catch (IOException failure) {
                return 0;
            }
        });
    }

    public Supplier<IntUnaryOperator> losesLater() { //~ doubted
        return () -> divisor -> {
            try { return 1 / divisor; } finally { return 0; }
        };
    }

    public Supplier<IntUnaryOperator> throwsLater() { //~ clean
        return () -> divisor -> {
            try { return 1 / divisor; } finally { divisor = 0; }
        };
    }
}
