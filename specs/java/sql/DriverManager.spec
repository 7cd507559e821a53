package java.sql;

public class DriverManager {
    private DriverManager();

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees strong;
    public static Connection getConnection(String url) throws SQLException;

    //@ ensures \result != null && \fresh(\result); assignable \nothing; guarantees strong;
    public static Connection getConnection(String url, String user, String password)
            throws SQLException;
}
