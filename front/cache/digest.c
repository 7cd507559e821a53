#include "front/cache/digest.h"

#include <inttypes.h>
#include <string.h>

enum { SHA512_BYTES = 64, LONGEST_NUMBER = 10, DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

bool digest_equal(Digest left, Digest right) {
  return left.words[0] == right.words[0] && left.words[1] == right.words[1];
}

Digest digest_sum(Digest left, Digest right) {
  return (Digest){{left.words[0] + right.words[0], left.words[1] + right.words[1]}};
}

Digest digest_of_bytes(const void *bytes, size_t size) {
  Hasher hasher;
  hasher_start(&hasher);
  hasher_add_bytes(&hasher, bytes, size);
  return hasher_finish(&hasher);
}

char *digest_text(Digest digest) {
  return g_strdup_printf("%016" PRIx64 "%016" PRIx64, digest.words[0], digest.words[1]);
}

void hasher_start(Hasher *hasher) {
  hasher->checksum = g_checksum_new(G_CHECKSUM_SHA512);
  hasher->used = 0;
}

static void flush(Hasher *hasher) {
  g_checksum_update(hasher->checksum, hasher->buffer, (gssize)hasher->used);
  hasher->used = 0;
}

Digest hasher_finish(Hasher *hasher) {
  flush(hasher);
  uint8_t bytes[SHA512_BYTES];
  gsize size = sizeof bytes;
  g_checksum_get_digest(hasher->checksum, bytes, &size);
  g_checksum_free(hasher->checksum);
  Digest digest;
  memcpy(&digest, bytes, sizeof digest);
  return digest;
}

/* Most numbers are small, so each takes as few bytes as it needs. */
void hasher_add_number(Hasher *hasher, uint64_t number) {
  if (hasher->used + LONGEST_NUMBER > sizeof hasher->buffer)
    flush(hasher);
  for (; number >= MORE_DIGITS; number >>= DIGIT_BITS)
    hasher->buffer[hasher->used++] = (uint8_t)(number | MORE_DIGITS);
  hasher->buffer[hasher->used++] = (uint8_t)number;
}

void hasher_add_numbers(Hasher *hasher, const uint64_t *numbers, size_t count) {
  for (size_t at = 0; at < count; at++)
    hasher_add_number(hasher, numbers[at]);
}

void hasher_add_bytes(Hasher *hasher, const void *bytes, size_t size) {
  hasher_add_number(hasher, size + 1);
  if (size == 0)
    return;
  if (hasher->used + size > sizeof hasher->buffer) {
    flush(hasher);
    g_checksum_update(hasher->checksum, bytes, (gssize)size);
    return;
  }
  memcpy(hasher->buffer + hasher->used, bytes, size);
  hasher->used += size;
}

void hasher_add_text(Hasher *hasher, const char *text) {
  if (text)
    hasher_add_bytes(hasher, text, strlen(text));
  else
    hasher_add_number(hasher, 0);
}

void hasher_add_digest(Hasher *hasher, Digest digest) {
  hasher_add_bytes(hasher, &digest, sizeof digest);
}
