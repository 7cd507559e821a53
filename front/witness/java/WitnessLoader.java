/** Loads the code under test afresh, with each mention of Unsafe changed to WitnessUnsafe. */
final class WitnessLoader extends ClassLoader {
    private static final String CHECKER = WitnessUnsafe.class.getName();

    private WitnessLoader() { super(WitnessLoader.class.getClassLoader()); }

    /** Calls `steps()` of `witness`, and fails if an operation of Unsafe was not safe. */
    static void run(Class<?> witness) throws Exception {
        try {
            new WitnessLoader().loadClass(witness.getName()).getMethod("steps").invoke(null);
        } catch (java.lang.reflect.InvocationTargetException thrown) {
            // Mended code may well refuse the steps, but it must have been run.
            if (WitnessUnsafe.violation == null && thrown.getCause() instanceof LinkageError) throw thrown;
        }
        if (WitnessUnsafe.violation != null) throw WitnessUnsafe.violation;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        java.net.URL file = getParent().getResource(name.replace('.', '/') + ".class");
        if (file == null || file.getProtocol().equals("jrt") || name.startsWith(CHECKER)) {
            return super.loadClass(name, resolves);
        }
        try (java.io.DataInputStream input = new java.io.DataInputStream(file.openStream())) {
            byte[] code = redirected(input);
            return defineClass(name, code, 0, code.length);
        } catch (java.io.IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
    }

    /** Only the texts of the constant pool change. */
    private static byte[] redirected(java.io.DataInputStream input) throws java.io.IOException {
        final int[] sizeByTag = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        java.io.DataOutputStream output = new java.io.DataOutputStream(bytes);
        output.writeLong(input.readLong());
        int count = input.readUnsignedShort();
        output.writeShort(count);
        for (int index = 1; index < count; index++) {
            int tag = input.readUnsignedByte();
            output.writeByte(tag);
            if (tag == 1) {
                String text = input.readUTF().replace("sun/misc/Unsafe", CHECKER.replace('.', '/'));
                output.writeUTF(text.equals("sun.misc.Unsafe") ? CHECKER : text);
            } else {
                output.write(input.readNBytes(sizeByTag[tag]));
                if (sizeByTag[tag] == 8) index++;
            }
        }
        input.transferTo(output);
        return bytes.toByteArray();
    }
}
