// A resource in a collection goes where the collection goes, unless it may have been taken out.
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

class Keepers {
    private final List<InputStream> open = new ArrayList<>();
    private final Map<String, InputStream> named = new HashMap<>();

    //@ guarantees noleak;
    void keepTwo(String first, String second) throws IOException { //~ proved
        open.add(new FileInputStream(first));
        open.add(new FileInputStream(second));
    }

    //@ guarantees noleak;
    void keepAll(String[] paths) throws IOException { //~ unknown unsupported
        for (String path : paths) open.add(new FileInputStream(path));
    }

    //@ guarantees noleak;
    void keepAndClear(String path) throws IOException { //~ failed leak
        open.add(new FileInputStream(path));
        open.clear();
    }

    //@ guarantees noleak;
    void keepSometimes(String path, boolean keeps) throws IOException { //~ failed leak
        InputStream in = new FileInputStream(path);
        if (keeps) open.add(in);
    }

    //@ guarantees noleak;
    void keepOrClose(String path, boolean keeps) throws IOException { //~ proved
        InputStream in = new FileInputStream(path);
        if (keeps) open.add(in);
        else in.close();
    }

    //@ guarantees noleak;
    void name(String path) throws IOException { named.put(path, new FileInputStream(path)); } //~ proved

    //@ guarantees noleak;
    void nameTwice(String path) throws IOException { //~ failed leak
        named.put(path, new FileInputStream(path));
        named.put(path, new FileInputStream(path));
    }

    //@ guarantees noleak;
    static List<InputStream> one(String path) throws IOException { //~ proved
        List<InputStream> streams = new ArrayList<>();
        streams.add(new FileInputStream(path));
        return streams;
    }

    //@ guarantees noleak;
    static List<InputStream> two(String first, String second) throws IOException { //~ failed leak
        List<InputStream> streams = new ArrayList<>();
        streams.add(new FileInputStream(first));
        streams.add(new FileInputStream(second));
        return streams;
    }
}
