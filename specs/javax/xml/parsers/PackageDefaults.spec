package javax.xml.parsers;

final class PackageDefaults extends surety.Services { }
