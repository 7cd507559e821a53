#include "prover/robust/watcher.h"

#include "prover/robust/memory.h"
#include "prover/robust/results.h"

typedef struct Watcher {
  Monitor monitor;
  Arena *arena;
  const WatcherSettings *settings;
  Undoable undoable;
  size_t start; /* the mark of the state with no step made */
  Ranking ranking;
  Unsupported overflow;

  /* These are undone. */
  WeakMemory memory;
  Rounds rounds;
  Results *results; /* NULL unless it judges them */
  Suspicion suspicions[SUSPICION_COUNT];
  uint32_t steps;
  bool has_idle_round;
} Watcher;

static uint64_t save(Monitor *monitor) {
  return ((Watcher *)monitor)->undoable.journal.size;
}

static void restore(Monitor *monitor, uint64_t mark) {
  journal_undo(&((Watcher *)monitor)->undoable.journal, mark);
}

static void reset(Monitor *monitor) {
  restore(monitor, ((Watcher *)monitor)->start);
}

static bool is_weak(const Watcher *watcher) {
  return watcher->suspicions[SUSPICION_STALE].is_raised ||
         watcher->suspicions[SUSPICION_RACE].is_raised;
}

static void hash(Monitor *monitor, StateHasher *hasher) {
  Watcher *watcher = (Watcher *)monitor;
  Ranking *ranking = &watcher->ranking;
  ranking_start(ranking, hasher);
  weak_memory_note_stamps(&watcher->memory, ranking);
  rounds_note_stamps(&watcher->rounds, ranking);
  weak_memory_hash(&watcher->memory, ranking, !is_weak(watcher));
  rounds_hash(&watcher->rounds, ranking);
  for (SuspicionKind kind = 0; kind < SUSPICION_COUNT; kind++)
    state_hasher_add(hasher, watcher->suspicions[kind].is_raised);
  if (watcher->results)
    results_hash(watcher->results, hasher);
}

/* The innermost expression in progress that is not the library's; NULL if there is none. */
static const Expr *site_of(const Thread *thread) {
  for (uint32_t depth = thread->frames.count; depth-- > 1;) {
    const Frame *frame = &thread->frames.items[depth];
    if (frame->routine->method->origin != ORIGIN_LIBRARY)
      return frame->routine->code.items[frame->at].expr;
  }
  return NULL;
}

static void change_mode(GArray *changes, const Thread *thread, SharedAccess *access) {
  const Object *object = access->location.object;
  const Expr *site = site_of(thread);
  if (access->mode == MODE_VOLATILE || (object && !object->is_shared) || !site ||
      LIST_LAST(thread->frames).routine->method->origin == ORIGIN_LIBRARY)
    return;
  guint place = 0;
  while (place < changes->len && g_array_index(changes, ModeChange, place).site != site)
    place++;
  if (place == changes->len) {
    ModeChange change = {.site = site,
                         .kind = access->is_conditional ? STEP_UPDATE : access->kind,
                         .written = access->mode,
                         .tried = access->mode};
    g_array_append_val(changes, change);
  }
  access->mode = g_array_index(changes, ModeChange, place).tried;
}

static void resolve(Monitor *monitor, const Machine *machine, SharedAccess *access) {
  const Watcher *watcher = (Watcher *)monitor;
  if (!weak_memory_covers(access->location))
    return;
  if (watcher->settings->changes)
    change_mode(watcher->settings->changes, machine->thread, access);
  weak_memory_resolve(&watcher->memory, machine, access, is_weak(watcher));
}

/* Only the first of each kind counts. If that is dropped, so is the run. */
static void suspect(Watcher *watcher, SuspicionKind kind, uint32_t rival, const Clock *events) {
  if (watcher->suspicions[kind].is_raised)
    return;
  CHANGING(&watcher->undoable, &watcher->suspicions[kind]) =
      (Suspicion){.is_raised = true, .step = watcher->steps - 1, .rival = rival};
  rounds_await(&watcher->rounds, kind, events);
}

static bool give_up(Watcher *watcher, const Thread *thread) {
  const Expr *site = site_of(thread);
  watcher->overflow = (Unsupported){
      .span = site ? site->span : (Span){0},
      .reason = "one run writes this location more than " G_STRINGIFY(MEMORY_MOST_WRITES) " times"};
  watcher->monitor.obstacle = &watcher->overflow;
  return false;
}

/* Construction synchronizes with every thread, so the maker's steps need no record. */
static bool note_access(Monitor *monitor, const Machine *machine, const SharedAccess *access) {
  Watcher *watcher = (Watcher *)monitor;
  uint32_t thread = machine->thread->number;
  CHANGING(&watcher->undoable, &watcher->steps)++;
  if (thread == 0)
    return true;
  Clock racing = {0};
  if (!weak_memory_step(&watcher->memory, machine, access, &racing))
    return give_up(watcher, machine->thread);
  const ThreadViews *views = &watcher->memory.threads[thread];
  if (access->lag > 0 && !is_weak(watcher))
    suspect(watcher, SUSPICION_STALE, 0, &views->sequential);
  for (uint32_t rival = 1; rival < machine->thread_count; rival++) {
    if (racing.of[rival] == 0)
      continue;
    Clock both = {0};
    both.of[rival] = racing.of[rival];
    both.of[thread] = views->current.of[thread];
    suspect(watcher, SUSPICION_RACE, rival, &both);
  }
  if (rounds_note_access(&watcher->rounds, machine, access))
    CHANGING(&watcher->undoable, &watcher->has_idle_round) = true;
  return true;
}

static bool is_confirmed(const Watcher *watcher, SuspicionKind kind) {
  return watcher->suspicions[kind].is_raised && !rounds_are_awaited(&watcher->rounds, kind);
}

static Advice advise(Monitor *monitor, const Machine *machine) {
  Watcher *watcher = (Watcher *)monitor;
  uint32_t thread = machine->thread->number;
  uint32_t stamp = watcher->memory.threads[thread].current.of[thread] + 1;
  Advice advice = watcher->has_idle_round ? ADVICE_DISCARD
                                          : rounds_note_position(&watcher->rounds, machine, stamp);
  bool is_wrong = is_confirmed(watcher, SUSPICION_RACE) ||
                  (!watcher->results && is_confirmed(watcher, SUSPICION_STALE));
  return is_wrong && advice != ADVICE_DISCARD ? ADVICE_OBJECT : advice;
}

static bool note_call(Monitor *monitor, uint32_t thread, uint32_t operation) {
  results_note_call(((Watcher *)monitor)->results, thread, operation);
  return true;
}

static bool note_return(Monitor *monitor, uint32_t thread, Name outcome) {
  const Watcher *watcher = (Watcher *)monitor;
  results_note_return(watcher->results, thread, outcome);
  return !watcher->suspicions[SUSPICION_STALE].is_raised ||
         results_are_sequential(watcher->results, &monitor->obstacle);
}

Monitor *watcher_new(const Client *client, uint32_t maker, const void *settings) {
  Arena *arena = arena_new();
  Watcher *watcher = ARENA_NEW(arena, Watcher);
  watcher->monitor = (Monitor){.reset = reset,
                               .save = save,
                               .restore = restore,
                               .hash = hash,
                               .access = note_access,
                               .resolve = resolve,
                               .advise = advise,
                               .orders_fences = true};
  watcher->arena = arena;
  watcher->settings = settings;
  watcher->ranking.arena = arena;
  weak_memory_open(&watcher->memory, arena, &watcher->undoable);
  rounds_open(&watcher->rounds, arena, &watcher->undoable, client->program);
  if (watcher->settings->judges_results && !client->is_closed) {
    watcher->results = results_new(client, maker, &watcher->undoable);
    watcher->monitor.call = note_call;
    watcher->monitor.finish = note_return;
  }
  watcher->start = watcher->undoable.journal.size;
  return &watcher->monitor;
}

void watcher_free(Monitor *monitor) {
  Watcher *watcher = (Watcher *)monitor;
  g_clear_pointer(&watcher->results, results_free);
  weak_memory_close(&watcher->memory);
  undoable_close(&watcher->undoable);
  arena_free(watcher->arena);
}

const WatcherSettings *watcher_settings(const Monitor *monitor) {
  return ((const Watcher *)monitor)->settings;
}

SuspicionKind watcher_fault(const Monitor *monitor, Suspicion *suspicion) {
  const Watcher *watcher = (const Watcher *)monitor;
  bool is_race = is_confirmed(watcher, SUSPICION_RACE) &&
                 (watcher->results || !is_confirmed(watcher, SUSPICION_STALE));
  SuspicionKind kind = is_race ? SUSPICION_RACE : SUSPICION_STALE;
  *suspicion = watcher->suspicions[kind];
  return kind;
}
