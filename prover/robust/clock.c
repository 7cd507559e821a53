#include "prover/robust/clock.h"

#include <string.h>

void ranking_start(Ranking *ranking, StateHasher *hasher) {
  ranking->hasher = hasher;
  for (int thread = 0; thread < STATE_MOST_THREADS; thread++)
    ranking->stamps[thread].count = 0;
}

uint32_t ranking_rank(const Ranking *ranking, uint32_t thread, uint32_t stamp) {
  uint32_t rank = ranking->stamps[thread].count;
  while (rank > 0 && ranking->stamps[thread].items[rank - 1] > stamp)
    rank--;
  return rank;
}

void ranking_note(Ranking *ranking, uint32_t thread, uint32_t stamp) {
  if (stamp == 0)
    return;
  uint32_t rank = ranking_rank(ranking, thread, stamp);
  if (rank > 0 && ranking->stamps[thread].items[rank - 1] == stamp)
    return;
  LIST_PUSH(ranking->arena, &ranking->stamps[thread], stamp);
  uint32_t *place = ranking->stamps[thread].items + rank;
  memmove(place + 1, place, (ranking->stamps[thread].count - 1 - rank) * sizeof *place);
  *place = stamp;
}

bool ranking_add_clock(const Ranking *ranking, StateKey *key, const Clock *clock) {
  bool has_any = false;
  for (uint32_t place = 1; place < ranking->hasher->machine->thread_count; place++) {
    uint32_t thread = ranking->hasher->order[place];
    uint64_t rank = clock->of[thread] ? ranking_rank(ranking, thread, clock->of[thread]) : 0;
    if (rank > 0)
      state_key_add(key, rank << CHAR_BIT | place);
    has_any |= rank > 0;
  }
  state_key_add(key, 0);
  return has_any;
}
