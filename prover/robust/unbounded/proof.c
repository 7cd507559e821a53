#include "prover/robust/unbounded/proof.h"

#include "prover/explore/simulation.h"
#include "prover/robust/unbounded/initialisers.h"
#include "prover/robust/unbounded/walk.h"

/* Does the client look into a result of this type, to compare it? See surety.Results. */
static bool is_composite(const World *world, const RuntimeType *type) {
  static const char *const SUPERTYPES[] = {
      "java.lang.CharSequence", "java.lang.Number", "java.lang.Enum",      "java.lang.Record",
      "java.util.Optional",     "java.util.Map",    "java.util.Map.Entry", "java.util.Collection"};
  const Class *class = type->type.class;
  if (type->element)
    return true;
  if (class->origin == ORIGIN_LIBRARY && class->is_immutable)
    return false;
  for (size_t index = 0; index < G_N_ELEMENTS(SUPERTYPES); index++) {
    const Class *supertype = program_find_class(world->program, SUPERTYPES[index]);
    if (supertype && class_is_subtype(class, supertype))
      return true;
  }
  return false;
}

static void check_result(Walk *walk, const Method *method) {
  LIST_EACH (type, walk->world->types) {
    if (method->result.kind == TYPE_REFERENCE &&
        g_hash_table_contains(walk->sharing.footprint.exposed, type) &&
        type_is_subtype(type->type, method->result) && is_composite(walk->world, type))
      sharing_doubt(&walk->sharing, method->name_span,
                    "this may return an array or a container, whose use the proof cannot follow");
  }
}

static void walk_operations(Walk *walk, const Simulation *simulation) {
  Object *subject = simulation->subject;
  OperationList operations = simulation->client->operations;
  LIST_EACH (operation, operations)
    walk_calls(walk, class_dispatch(subject->type->type.class, operation.target), subject);
  LIST_EACH (operation, operations)
    check_result(walk, operation.target);
  sharing_conclude(&walk->sharing);
}

/* Returns whether the walk must be made again, for a new class or a larger footprint. */
static bool walk_once(Arena *arena, Simulation *simulation, Footprint footprint,
                      Unsupported *doubt) {
  Arena *scratch = arena_new();
  Walk walk = {
      .arena = scratch,
      .world = simulation->machine.world,
      .sharing = {.arena = scratch, .machine = &simulation->machine, .footprint = footprint},
      .routines = ARENA_ARRAY(scratch, Routine *, simulation->client->program->method_count)};
  walk_operations(&walk, simulation);
  bool is_void = walk.uninitialised || walk.sharing.has_grown;
  simulation->machine.deferred = walk.uninitialised;
  simulation->is_stale = walk.uninitialised != NULL;
  if (!is_void && walk.sharing.doubt.reason)
    *doubt = (Unsupported){.span = walk.sharing.doubt.span,
                           .reason = arena_format(arena, "%s", walk.sharing.doubt.reason)};
  state_set_clear(&walk.visited);
  arena_free(scratch);
  return is_void;
}

static Unsupported doubt_of(Arena *arena, const Client *client, uint32_t maker) {
  Simulation *simulation = simulation_new(client, maker, NULL, ALL_REDUCTIONS);
  g_autoptr(GHashTable) exposed = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) changing = g_hash_table_new(NULL, NULL);
  Footprint footprint = {.exposed = exposed, .changing = changing};
  Unsupported doubt = {0};
  InitialiserWatch watch;
  initialisers_watch(&watch, simulation);
  while (simulation_start(simulation, scenario_first()) &&
         walk_once(arena, simulation, footprint, &doubt)) {
    if (simulation->is_stale) { /* the object will be made anew */
      g_hash_table_remove_all(exposed);
      g_hash_table_remove_all(changing);
    }
  }
  if (watch.foreign && !doubt.reason)
    doubt =
        (Unsupported){.span = watch.span,
                      .reason = arena_format(
                          arena, "a class initialiser uses `%s.%s`, so it may matter when it runs",
                          watch.foreign->owner->simple_name, watch.foreign->name)};
  if (simulation->obstacle)
    doubt = (Unsupported){.span = simulation->obstacle->span,
                          .reason = arena_format(arena, "%s", simulation->obstacle->reason)};
  simulation_free(simulation);
  return doubt;
}

const Finding *unbounded_proof(Arena *arena, const Client *client) {
  for (uint32_t maker = 0; maker < client->makers.count; maker++) {
    Unsupported doubt = doubt_of(arena, client, maker);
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
