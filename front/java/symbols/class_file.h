/* class_file.h: what the class table needs from compiled classes.
 *
 * A reader hands over the facts of a class file as plain data. Descriptors and
 * signatures stay in the JVM's notation (JVMS 4.3, 4.7.9.1), and class names in
 * its internal form, `java/util/Map$Entry`; the class table parses them when it
 * needs them, and copes with malformed ones. All of it must outlive the table. */
#pragma once

#include "core/base/name.h"

typedef LIST(const char *) ClassFileNames;

/* The bits of `access_flags` (JVMS 4.1, 4.5, 4.6). Two have a second meaning on methods. */
enum {
  ACC_PUBLIC = 0x0001,
  ACC_PRIVATE = 0x0002,
  ACC_PROTECTED = 0x0004,
  ACC_STATIC = 0x0008,
  ACC_FINAL = 0x0010,
  ACC_SYNCHRONIZED = 0x0020,
  ACC_VOLATILE = 0x0040,
  ACC_BRIDGE = 0x0040,
  ACC_TRANSIENT = 0x0080,
  ACC_VARARGS = 0x0080,
  ACC_NATIVE = 0x0100,
  ACC_INTERFACE = 0x0200,
  ACC_ABSTRACT = 0x0400,
  ACC_SYNTHETIC = 0x1000,
  ACC_ANNOTATION = 0x2000,
  ACC_ENUM = 0x4000,
};

typedef struct ConstantPool ConstantPool;

/* A part of the file that is decoded only on demand. */
typedef struct ClassFileBytes {
  const uint8_t *at;
  size_t size;
} ClassFileBytes;

/* A field or method. */
typedef struct ClassFileMember {
  uint16_t access_flags;
  const char *name;
  const char *descriptor;
  const char *signature;           /* the Signature attribute, or NULL */
  ClassFileNames exceptions;       /* the Exceptions attribute */
  const struct Constant *constant; /* the ConstantValue attribute, in the field's type; or NULL */
  ClassFileBytes code;             /* the Code attribute, or empty */
} ClassFileMember;

/* One row of the InnerClasses attribute. */
typedef struct ClassFileInner {
  uint16_t access_flags;
  const char *name;
  const char *outer_name;  /* NULL unless it is a member class */
  const char *simple_name; /* NULL if it is anonymous */
} ClassFileInner;

typedef struct ClassFile {
  const char *path; /* for messages */
  bool is_platform; /* it belongs to the JDK */
  uint16_t access_flags;
  const char *name;
  const char *superclass; /* NULL for Object */
  ClassFileNames interfaces;
  const char *signature;    /* the Signature attribute, or NULL */
  ClassFileNames permitted; /* the PermittedSubclasses attribute */
  LIST(ClassFileMember) fields;
  LIST(ClassFileMember) methods;
  LIST(ClassFileInner) inner_classes;
  ConstantPool *pool;
  ClassFileBytes bootstrap_methods; /* that attribute, or empty */
} ClassFile;

/* The class path followed by the installed JDK. A zeroed one has no classes. */
typedef struct ClassFileFinder {
  void *context;
  /* The class with the internal name `name`, or NULL. It is asked once for each name, and many
   * names do not exist, so a miss should be cheap. It reports a damaged file itself. */
  const ClassFile *(*find)(void *context, const char *name);
} ClassFileFinder;
