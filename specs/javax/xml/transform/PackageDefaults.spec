package javax.xml.transform;

final class PackageDefaults extends surety.Services { }
