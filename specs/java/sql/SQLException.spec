package java.sql;

public class SQLException extends Exception {
    /** Stands for the chain of exceptions after it, which others may share. */
    //@ public static ghost int theChains;

    public SQLException() { }
    public SQLException(String message) { super(message); }
    public SQLException(String message, Throwable cause) { super(message, cause); }
    public SQLException(Throwable cause) { super(cause); }

    //@ guarantees nothrow; strictly_pure
    public String getSQLState();

    //@ guarantees nothrow; strictly_pure
    public int getErrorCode();

    //@ assignable theChains; guarantees nothrow; calls \nothing;
    public void setNextException(SQLException next);
}
