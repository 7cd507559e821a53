/* class_reader.h: decodes the bytes of a class file (JVMS 4). Code is left as bytes, for
 * front/bytecode. */
#pragma once

#include "front/java/symbols/class_file.h"

/* The result lives in `arena` and does not point into `bytes`. If the file is damaged, returns NULL
 * and says how in `*fault`. */
ClassFile *class_file_read(Arena *arena, const char *path, const uint8_t *bytes, size_t size,
                           const char **fault);
