#include "prover/robust/unbounded/proof.h"

#include "prover/robust/unbounded/induction.h"
#include "prover/robust/unbounded/initialisers.h"
#include "prover/robust/unbounded/locks.h"
#include "prover/robust/unbounded/surface.h"

const char *unbounded_client_assumption(Arena *arena, const Client *client) {
  g_autoptr(GString) makers = g_string_new(NULL);
  LIST_EACH (maker, client->makers)
    g_string_append_printf(makers, "%s`%s`", maker_index > 0 ? " or " : "", maker.text);
  return arena_format(arena,
                      "the client uses one object, made by %s, and only public members; it passes "
                      "numbers, boxes, strings, enum constants and what the class has given it",
                      makers->str);
}

bool proof_follows(const Class *class) {
  bool is_of_jdk = g_str_has_prefix(class->name, "java.") ||
                   g_str_has_prefix(class->name, "jdk.") || g_str_has_prefix(class->name, "sun.");
  return class->origin == ORIGIN_GIVEN || (class->origin == ORIGIN_SOURCEPATH && !is_of_jdk);
}

static Footprint footprint_open(void) {
  return (Footprint){.exposed = g_hash_table_new(NULL, NULL),
                     .held = g_hash_table_new(NULL, NULL),
                     .changing = g_hash_table_new(NULL, NULL),
                     .no_locks = g_hash_table_new(NULL, NULL),
                     .escape = escape_new()};
}

static void footprint_close(Footprint *footprint) {
  g_hash_table_unref(footprint->exposed);
  g_hash_table_unref(footprint->held);
  g_hash_table_unref(footprint->changing);
  g_hash_table_unref(footprint->no_locks);
  g_hash_table_unref(footprint->escape);
}

/* After a walk that is complete. */
static Unsupported conclude(Sharing *sharing, const Facts *facts) {
  Automaton *automaton = &sharing->automaton;
  if (facts->written.count > 0 && sharing->unchecked_write.source)
    return (Unsupported){.span = sharing->unchecked_write,
                         .reason = "the bounded check of the written facts does not make this "
                                   "write, which a client can"};
  locks_conclude(sharing);
  LIST_EACH (fact, facts->written)
    LIST_PUSH(automaton->arena, &automaton->exclusions, fact.exclusion);
  Unsupported doubt = induction_over_events(automaton);
  Span unguarded = locks_find_unguarded_static(automaton);
  if (!doubt.reason && unguarded.source)
    return (Unsupported){.span = unguarded,
                         .reason = "no static lock guards this static memory, so the calls on a "
                                   "second object would race for it"};
  return doubt;
}

/* Returns whether the walk must be made again, for a new class or a larger footprint. */
static bool walk_once(Arena *arena, const ProofRequest *request, Simulation *simulation,
                      Footprint *footprint, Unsupported *doubt) {
  Arena *scratch = arena_new();
  uint32_t method_count = request->client->program->method_count;
  Walk walk = {.arena = scratch,
               .world = simulation->machine.world,
               .subject = simulation->subject,
               .facts = request->facts,
               .sharing = {.arena = scratch,
                           .machine = &simulation->machine,
                           .footprint = footprint,
                           .automaton = automaton_open(scratch)},
               .routines = ARENA_ARRAY(scratch, Routine *, method_count),
               .loop_ends = ARENA_ARRAY(scratch, const uint32_t *, method_count)};
  surface_walk(&walk, request);
  bool is_void = walk.uninitialised || walk.sharing.has_grown;
  simulation->machine.deferred = walk.uninitialised;
  simulation->is_stale = walk.uninitialised != NULL;
  if (!is_void) {
    *doubt =
        walk.sharing.doubt.reason ? walk.sharing.doubt : conclude(&walk.sharing, request->facts);
    if (doubt->reason)
      doubt->reason = arena_format(arena, "%s", doubt->reason);
  }
  state_set_clear(&walk.visited);
  arena_free(scratch);
  return is_void;
}

static Unsupported doubt_of_setup(Arena *arena, const InitialiserWatch *watch) {
  if (watch->foreign)
    return (Unsupported){
        .span = watch->span,
        .reason =
            arena_format(arena, "a class initialiser uses `%s.%s`, so it may matter when it runs",
                         watch->foreign->owner->simple_name, watch->foreign->name)};
  const char *entropy_source = watch->simulation->machine.entropy_source;
  if (entropy_source) /* the walk has started from one of the objects that can be made */
    return (Unsupported){
        .reason = arena_format(arena, "making the object, or a class, uses %s", entropy_source)};
  if (watch->static_write.source)
    return (Unsupported){.span = watch->static_write,
                         .reason = "making a second object would race on this static memory"};
  return (Unsupported){0};
}

static Unsupported doubt_of(Arena *arena, const ProofRequest *request, uint32_t maker) {
  Simulation *simulation = simulation_new(request->client, maker, NULL, ALL_REDUCTIONS);
  Footprint footprint = footprint_open();
  Unsupported doubt = {0};
  InitialiserWatch watch;
  initialisers_watch(&watch, simulation);
  while (simulation_start(simulation, scenario_first()) &&
         walk_once(arena, request, simulation, &footprint, &doubt)) {
    if (simulation->is_stale) { /* the object will be made anew */
      footprint_close(&footprint);
      footprint = footprint_open();
    }
  }
  if (!doubt.reason)
    doubt = doubt_of_setup(arena, &watch);
  if (simulation->obstacle)
    doubt = (Unsupported){.span = simulation->obstacle->span,
                          .reason = arena_format(arena, "%s", simulation->obstacle->reason)};
  footprint_close(&footprint);
  simulation_free(simulation);
  return doubt;
}

const Finding *unbounded_proof(Arena *arena, const ProofRequest *request) {
  for (uint32_t maker = 0; maker < request->client->makers.count; maker++) {
    Unsupported doubt = doubt_of(arena, request, maker);
    if (!doubt.reason)
      continue;
    Finding finding = {
        .kind = FINDING_UNSUPPORTED,
        .span = doubt.span,
        .message = arena_format(arena, "no proof for every client: %s", doubt.reason),
        .hint = "nothing was found within the bounds; `--threads` and `--calls` raise them"};
    return arena_copy(arena, &finding, sizeof finding);
  }
  return NULL;
}
