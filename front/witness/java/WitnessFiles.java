/** A temporary file, and a name that cannot be opened. */
final class WitnessFiles {
    private static java.io.File existing;

    static java.io.File existing() throws java.io.IOException {
        if (existing == null) {
            existing = java.io.File.createTempFile("witness", ".tmp");
            existing.deleteOnExit();
        }
        return existing;
    }

    static java.io.File missing() throws java.io.IOException {
        return new java.io.File(existing(), "missing");
    }

    /** How often the temporary file is open. Only Linux tells; elsewhere this is 0. */
    static int openCount() throws java.io.IOException {
        java.io.File[] descriptors = new java.io.File("/proc/self/fd").listFiles();
        int count = 0;
        for (int at = 0; descriptors != null && at < descriptors.length; at++) {
            if (descriptors[at].getCanonicalPath().equals(existing().getCanonicalPath())) count++;
        }
        return count;
    }
}
