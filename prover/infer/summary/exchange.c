#include "prover/infer/summary/exchange.h"

#include "prover/analysis/field_set.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

/* Pages cost nothing until they are written. */
enum { BYTES_PER_METHOD = 4096 };

/* Written once, and then published. */
typedef struct Offer {
  bool has_summary;
  Behaviour summary;
} Offer;

struct SummaryExchange {
  Analysis *analysis;
  size_t size;
  atomic_size_t used;
  _Atomic(const Offer *) offers[]; /* by method number; the rest of the memory follows */
};

/* A stand-in for a group is made by each worker for itself. This takes the place of the one for
 * the group that the method's own effects write, and a summary with any other is not offered. */
static const Field OWN_GROUP = {0};

static size_t aligned(size_t size) {
  return (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
}

SummaryExchange *exchange_new(Analysis *analysis) {
  size_t methods = analysis->program->method_count;
  size_t size = (methods + 1) * BYTES_PER_METHOD;
  SummaryExchange *exchange =
      mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (exchange == MAP_FAILED)
    return NULL;
  exchange->analysis = analysis;
  exchange->size = size;
  exchange->used = aligned(sizeof *exchange + methods * sizeof *exchange->offers);
  return exchange;
}

void exchange_free(SummaryExchange *exchange) {
  munmap(exchange, exchange->size);
}

/* NULL if the method's effects write no group. */
static const Field *own_group(Analysis *analysis, Arena *arena, const Method *method) {
  NumberSet group = {.group = effects_of_body(analysis, method)->writes.group};
  return group.group ? field_set_listed(analysis, arena, group).items[0] : NULL;
}

static bool has_other_group(TouchList touches, const Field *own) {
  LIST_EACH (touch, touches) {
    if (touch.field && touch.field != own && field_group_of(touch.field))
      return true;
  }
  return false;
}

static void replace_field(TouchList touches, const Field *old, const Field *new) {
  LIST_EACH (touch, touches) {
    if (old && touch.field == old)
      touches.items[touch_index].field = new;
  }
}

/* Copies `size` bytes to `*room`, which moves on. */
static void *place(char **room, const void *bytes, size_t size) {
  void *copy = size > 0 ? memcpy(*room, bytes, size) : NULL;
  *room += aligned(size);
  return copy;
}

#define BYTES_OF(list) ((list).count * sizeof *(list).items)
#define PLACE_LIST(room, list)                                                                     \
  ((__typeof__(list)){.items = place((room), (list).items, BYTES_OF(list)), .count = (list).count})

void exchange_offer(SummaryExchange *exchange, const Method *method, const Behaviour *summary) {
  Behaviour given = summary ? *summary : (Behaviour){0};
  const Field *own = own_group(exchange->analysis, exchange->analysis->arena, method);
  if (has_other_group(given.on_return, own) || has_other_group(given.on_throw, own))
    return;
  size_t size = aligned(sizeof(Offer)) + aligned(BYTES_OF(given.thrown)) +
                aligned(BYTES_OF(given.on_return)) + aligned(BYTES_OF(given.on_throw)) +
                aligned(BYTES_OF(given.assumes));
  size_t start = atomic_fetch_add(&exchange->used, size);
  if (start + size > exchange->size)
    return;
  char *room = (char *)exchange + start;
  Offer *offer = place(&room, &(Offer){.has_summary = summary, .summary = given}, sizeof(Offer));
  offer->summary.thrown = PLACE_LIST(&room, given.thrown);
  offer->summary.on_return = PLACE_LIST(&room, given.on_return);
  offer->summary.on_throw = PLACE_LIST(&room, given.on_throw);
  offer->summary.assumes = PLACE_LIST(&room, given.assumes);
  replace_field(offer->summary.on_return, own, &OWN_GROUP);
  replace_field(offer->summary.on_throw, own, &OWN_GROUP);
  exchange->offers[method->number] = offer;
}

bool exchange_take(const SummaryExchange *exchange, Arena *arena, const Method *method,
                   const Behaviour **summary) {
  const Offer *offer = exchange->offers[method->number];
  *summary = NULL;
  if (!offer || !offer->has_summary)
    return offer != NULL;
  Behaviour *copy = arena_copy(arena, &offer->summary, sizeof *copy);
  const Field *own = own_group(exchange->analysis, arena, method);
  copy->on_return = LIST_COPY(arena, copy->on_return);
  copy->on_throw = LIST_COPY(arena, copy->on_throw);
  replace_field(copy->on_return, &OWN_GROUP, own);
  replace_field(copy->on_throw, &OWN_GROUP, own);
  *summary = copy;
  return true;
}
