package org.apache.logging.log4j;

final class PackageDefaults extends surety.Logging { }
