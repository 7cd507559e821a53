package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    //@ assignable \nothing; guarantees nothrow;
    public PatternSyntaxException(String description, String pattern, int index) {
        super(description);
    }
}
