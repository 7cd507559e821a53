import java.lang.reflect.InvocationTargetException;

/** Runs the `main` of each class that is named, and prints how it ended. */
public class RunEach {
    public static void main(String[] names) throws ReflectiveOperationException {
        for (String name : names) {
            String ending = "passes";
            try {
                Class.forName(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException e) {
                ending = e.getCause() instanceof AssertionError ? "fails" : "throws " + e.getCause();
            }
            System.out.println(name + ": " + ending);
        }
    }
}
