package java.security;

public abstract class MessageDigestSpi { }
