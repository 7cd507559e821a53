// Files are state. Logs and random seeds are not.
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.logging.Logger;

class WhatIsState {
    static void empty(File file) throws IOException { //~ guarantee basic|noleak
        new FileOutputStream(file).close();
    }

    static void emptyByPath(Path path) throws IOException { //~ guarantee basic|noleak
        Files.newBufferedWriter(path).close();
    }

    static void printTo(File file) throws IOException { //~ guarantee basic|noleak
        new java.io.PrintStream(file).close();
    }

    static void create(File file) throws IOException { //~ guarantee basic|noleak
        new RandomAccessFile(file, "rw").close();
    }

    static void look(File file) throws IOException { //~ guarantee strong
        new RandomAccessFile(file, "r").close();
    }

    static void createChannel(Path path) throws IOException { //~ guarantee basic|noleak
        FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE).close();
    }

    static void lookAtChannel(Path path) throws IOException { //~ guarantee strong
        FileChannel.open(path, StandardOpenOption.READ).close();
    }

    static void lookAtStream(Path path) throws IOException { //~ guarantee strong
        Files.newInputStream(path).close();
    }

    static void log() { Logger.getLogger("stock").warning("low"); } //~ guarantee nothrow

    static int logThenDivide(Logger log, int parts) { //~ guarantee strong
        log.info("dividing");
        return 100 / parts;
    }

    static int rollThenDivide(Random dice) { return 100 / dice.nextInt(6); } //~ guarantee strong

    //@ requires dice != null;
    //@ ensures \result;
    static boolean rollsAlike(Random dice) { return dice.nextInt() == dice.nextInt(); } //~ failed postcondition
}
