package org.slf4j;

final class PackageDefaults extends surety.Logging { }
