import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles each given file on its own, into the file's folder, with one start of the JVM. */
class CompileEach {
    public static void main(String[] files) {
        int failures = 0;
        for (String file : files) {
            String folder = Path.of(file).getParent().toString();
            failures += ToolProvider.getSystemJavaCompiler().run(null, null, null, "-nowarn",
                    "-proc:none", "-encoding", "UTF-8", "-cp", folder, "-d", folder, file);
        }
        System.exit(failures == 0 ? 0 : 1);
    }
}
