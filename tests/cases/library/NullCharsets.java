// `FileReader` and `FileWriter` open the file before they refuse a null charset.
import java.io.*;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

class NullCharsets {
    //@ guarantees noleak; signals (Exception) true;
    static void read(File file, Charset charset) throws IOException { //~ failed leak
        new FileReader(file, charset).close();
    }

    //@ guarantees noleak; signals (Exception) true;
    static Writer write(String path) throws IOException { //~ failed leak
        return new FileWriter(path, (Charset) null);
    }

    //@ guarantees noleak; signals (Throwable) true;
    static Writer append(File file, Charset charset) throws IOException { //~ failed leak
        return new FileWriter(file, charset, true);
    }

    //@ requires charset != null; guarantees noleak; signals (Exception) true;
    static void readChecked(File file, Charset charset) throws IOException { //~ proved
        new FileReader(file, charset).close();
    }

    //@ guarantees noleak; signals (Throwable) true;
    static Writer appendUtf8(File file) throws IOException { //~ proved
        return new FileWriter(file, StandardCharsets.UTF_8, true);
    }

    //@ guarantees noleak; signals (Throwable) true;
    static Reader readNamed(File file, String name) throws IOException { //~ proved
        return new FileReader(file, name == null ? Charset.defaultCharset() : Charset.forName(name));
    }

    // It looks at the charset first.
    //@ guarantees noleak; signals (Throwable) true;
    static Writer print(File file, Charset charset) throws IOException { //~ proved
        return new PrintWriter(file, charset);
    }
}
