package org.apache.log4j;

final class PackageDefaults extends surety.Logging { }
