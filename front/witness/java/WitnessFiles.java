/** Temporary files, and a name that cannot be opened. */
final class WitnessFiles {
    /** A zip file with the one entry `a`. */
    private static final String ARCHIVE = "PK\3\4\24\0\0\0\0\0\0\0\41\0\267\357\334\203\1\0\0\0\1\0\0\0\1\0\0\0a\61"
        + "PK\1\2\24\0\24\0\0\0\0\0\0\0\41\0\267\357\334\203\1\0\0\0"
        + "\1\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\200\1\0\0\0\0a"
        + "PK\5\6\0\0\0\0\1\0\1\0\57\0\0\0\40\0\0\0\0\0";
    private static final java.io.File[] FILES = new java.io.File[6];

    static java.io.File existing() throws java.io.IOException { return file(0, ""); }
    static java.io.File another() throws java.io.IOException { return file(1, ""); }
    static java.io.File archive() throws java.io.IOException { return file(2, ARCHIVE); }
    static java.io.File text() throws java.io.IOException { return file(3, "a b\nc\n"); }

    /** It opens, but reading fails: on Linux it leads to this process's memory at address 0. */
    static java.io.File unreadable() throws java.io.IOException { return link(4, "/proc/self/mem"); }

    /** It opens, but writing fails, as on a full disk. */
    static java.io.File unwritable() throws java.io.IOException { return link(5, "/dev/full"); }

    static java.io.File missing() throws java.io.IOException {
        return new java.io.File(existing(), "missing");
    }

    /**
     * How many files are open in the temporary folder, even deleted ones, apart from the jars that
     * the JVM opens at will. Only Linux tells; elsewhere this is 0.
     */
    static int openCount() throws java.io.IOException {
        String folder = new java.io.File(System.getProperty("java.io.tmpdir")).getCanonicalPath();
        java.io.File[] descriptors = new java.io.File("/proc/self/fd").listFiles();
        int count = 0;
        for (int at = 0; descriptors != null && at < descriptors.length; at++) {
            try {
                String path = java.nio.file.Files.readSymbolicLink(descriptors[at].toPath()).toString();
                boolean isLinked = path.equals("/dev/full") || path.startsWith("/proc/") && path.endsWith("/mem");
                if (isLinked || path.startsWith(folder + "/") && !path.endsWith(".jar")) count++;
            } catch (java.io.IOException closedMeanwhile) {
                // The listing's own descriptor is gone by now.
            }
        }
        return count;
    }

    private static java.io.File file(int index, String octets) throws java.io.IOException {
        if (FILES[index] == null) {
            FILES[index] = java.io.File.createTempFile("witness", ".tmp");
            FILES[index].deleteOnExit();
            if (!octets.isEmpty()) fill(FILES[index], octets);
        }
        return FILES[index];
    }

    private static java.io.File link(int index, String target) throws java.io.IOException {
        if (FILES[index] == null) {
            file(index, "").delete();
            java.nio.file.Files.createSymbolicLink(FILES[index].toPath(), java.nio.file.Path.of(target));
        }
        return FILES[index];
    }

    private static void fill(java.io.File file, String octets) throws java.io.IOException {
        try (java.io.OutputStream out = new java.io.FileOutputStream(file)) {
            byte[] block = new byte[octets.length()];
            for (int at = 0; at < block.length; at++) block[at] = (byte) octets.charAt(at);
            out.write(block);
        }
    }
}
