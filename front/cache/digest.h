/* digest.h: 128 bits of SHA-512 that stand for some data. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Digest {
  uint64_t words[2];
} Digest;

bool digest_equal(Digest left, Digest right);

/* The digest of a set is the sum of those of its members, in any order. */
Digest digest_sum(Digest left, Digest right);

Digest digest_of_bytes(const void *bytes, size_t size);

/* In hexadecimal. The caller frees it. */
char *digest_text(Digest digest);

enum { DIGEST_TEXT_LENGTH = 32, HASHER_BUFFER_SIZE = 512 };

/* Takes in a sequence of values. Each marks its own end, so no two sequences read alike. */
typedef struct Hasher {
  GChecksum *checksum;
  size_t used;
  uint8_t buffer[HASHER_BUFFER_SIZE];
} Hasher;

void hasher_start(Hasher *hasher);
Digest hasher_finish(Hasher *hasher);

void hasher_add_number(Hasher *hasher, uint64_t number);
void hasher_add_bytes(Hasher *hasher, const void *bytes, size_t size);
void hasher_add_text(Hasher *hasher, const char *text); /* takes NULL too */
void hasher_add_digest(Hasher *hasher, Digest digest);

/* Adds each of several numbers, flags or enumerators. */
#define HASHER_ADD(hasher, ...)                                                                    \
  hasher_add_numbers((hasher), (const uint64_t[]){__VA_ARGS__},                                    \
                     sizeof((const uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))
void hasher_add_numbers(Hasher *hasher, const uint64_t *numbers, size_t count);
