import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterOutputStream;
import java.util.zip.ZipOutputStream;

/** A wrapper must close a sink that fails, unless its spec says `wrapped_on_return`. */
final class Closing {
    private interface Wrapping {
        AutoCloseable around(OutputStream sink) throws IOException;
    }

    private static final List<Wrapping> WRAPPINGS = List.of(
            BufferedOutputStream::new, DataOutputStream::new, ObjectOutputStream::new,
            PrintStream::new, PrintWriter::new, OutputStreamWriter::new, DeflaterOutputStream::new,
            GZIPOutputStream::new, ZipOutputStream::new, InflaterOutputStream::new,
            sink -> new BufferedWriter(new OutputStreamWriter(sink)));

    private Closing() { }

    static List<String> faults(SpecReader specs) throws IOException {
        List<String> faults = new ArrayList<>();
        for (Wrapping wrapping : WRAPPINGS) {
            Samples.FullSink sink = new Samples.FullSink();
            AutoCloseable wrapper = wrapping.around(sink);
            if (wrapper instanceof Writer writer) writer.write('x');
            if (wrapper instanceof OutputStream out && !(out instanceof ZipOutputStream))
                out.write('x');
            sink.isFull = true;
            SampleContracts.release(wrapper);
            if (!sink.isClosed && specs.closingOnReturn.stream().noneMatch(
                    type -> type.isInstance(wrapper))) {
                faults.add(wrapper.getClass().getName() + ".close left its sink open");
            }
        }
        return faults;
    }
}
