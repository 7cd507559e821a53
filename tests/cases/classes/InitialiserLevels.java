// An initialiser gets a level like a method. Its own fields are nobody's state yet.
import java.io.FileInputStream;
import java.io.IOException;

class Plain { //~ guarantee nothrow
    static int[] table = new int[4];
}

class Throwing { //~ guarantee strong
    static int first = 1;
    static int second = 1 / Plain.table.length;
}

class Leaking { //~ guarantee none
    static int first;

    static {
        try {
            first = new FileInputStream("settings").read();
        } catch (IOException e) {
            first = -1;
        }
    }
}
