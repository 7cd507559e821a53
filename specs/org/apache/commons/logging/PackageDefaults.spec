package org.apache.commons.logging;

final class PackageDefaults extends surety.Logging { }
