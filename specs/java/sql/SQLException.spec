package java.sql;

public class SQLException extends Exception {
    public SQLException() { }
    public SQLException(String message) { super(message); }
    public SQLException(String message, Throwable cause) { super(message, cause); }
    public SQLException(Throwable cause) { super(cause); }

    //@ guarantees nothrow; strictly_pure
    public String getSQLState();

    //@ guarantees nothrow; strictly_pure
    public int getErrorCode();
}
