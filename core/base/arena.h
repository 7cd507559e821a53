/* arena.h: memory that is released all at once.
 *
 * There is one arena for the program and one for each method under proof.
 * Nodes are never freed singly, and nothing points into a shorter-lived
 * arena. All memory comes zeroed. Running out of memory aborts. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_new(void);
void arena_free(Arena *arena);

/* Zeroed memory, aligned for any type. */
void *arena_allocate(Arena *arena, size_t size);

/* The number of bytes that the arena has taken from the system. */
size_t arena_size(const Arena *arena);

void *arena_copy(Arena *arena, const void *bytes, size_t size);

/* A terminated copy of the first `length` bytes of `text`. */
char *arena_text(Arena *arena, const char *text, size_t length);

__attribute__((format(printf, 2, 3))) char *arena_format(Arena *arena, const char *format, ...);
__attribute__((format(printf, 2, 0))) char *arena_format_list(Arena *arena, const char *format,
                                                              va_list arguments);

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate((arena), sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate((arena), sizeof(Type) * (count)))
