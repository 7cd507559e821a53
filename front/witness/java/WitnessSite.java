/** The instructions of a method that do one thing, such as reading the field `next`. */
record WitnessSite(String type, String method, String action, String member) {
    /** The length of each instruction, by opcode. That of a switch or of `wide` varies. */
    private static final String LENGTHS =
        "11111111111111112323322222111111111111111111111111111122222111111111111111111111"
        + "11111111111111111111111111111111111111111111111111113111111111111111111113333333"
        + "333333333200111111333333355323113311043355";

    /** The size of each constant after its tag, by tag. That of a text varies. */
    private static final int[] CONSTANT_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private static String actionOf(int opcode) {
        if (opcode >= 0x2e && opcode <= 0x35) return "load";
        if (opcode >= 0x4f && opcode <= 0x56) return "store";
        return switch (opcode) {
            case 0xb2, 0xb4 -> "get";
            case 0xb3, 0xb5 -> "put";
            case 0xb6, 0xb7, 0xb8, 0xb9 -> "invoke";
            case 0xc2 -> "enter";
            case 0xc3 -> "exit";
            default -> "";
        };
    }

    private static int lengthAt(java.nio.ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xff;
        int table = (at + 4) & ~3;
        return switch (opcode) {
            case 0xaa -> table - at + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
            case 0xab -> table - at + 8 + 8 * code.getInt(table + 4);
            case 0xc4 -> (code.get(at + 1) & 0xff) == 0x84 ? 6 : 4;
            default -> LENGTHS.charAt(opcode) - '0';
        };
    }

    /** The name of the field or method that the constant `index` refers to. */
    private static String memberAt(com.sun.jdi.ReferenceType owner, int index) {
        java.nio.ByteBuffer pool = java.nio.ByteBuffer.wrap(owner.constantPool());
        int[] starts = new int[owner.constantPoolCount() + 1];
        for (int number = 1, at = 0; number < owner.constantPoolCount(); number++) {
            int tag = pool.get(at++);
            starts[number] = at;
            at += tag == 1 ? 2 + pool.getChar(at) : CONSTANT_SIZES[tag];
            if (CONSTANT_SIZES[tag] == 8) number++;
        }
        int text = starts[pool.getChar(starts[pool.getChar(starts[index] + 2)])];
        return new String(pool.array(), text + 2, pool.getChar(text), java.nio.charset.StandardCharsets.UTF_8);
    }

    java.util.List<com.sun.jdi.Location> locationsIn(com.sun.jdi.ReferenceType owner) {
        java.util.List<com.sun.jdi.Location> locations = new java.util.ArrayList<>();
        for (com.sun.jdi.Method candidate : owner.methods()) {
            boolean isNamed = method.equals("lambda$") ? candidate.name().startsWith(method) : candidate.name().equals(method);
            if (!isNamed || candidate.isBridge()) continue;
            java.nio.ByteBuffer code = java.nio.ByteBuffer.wrap(candidate.bytecodes());
            for (int at = 0; at < code.limit(); at += lengthAt(code, at)) {
                if (actionOf(code.get(at) & 0xff).equals(action)
                        && (member.isEmpty() || memberAt(owner, code.getChar(at + 1)).equals(member))) {
                    locations.add(candidate.locationOfCodeIndex(at));
                }
            }
        }
        return locations;
    }
}
