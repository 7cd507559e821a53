#include "prover/explore/narration.h"

Narration narration_open(Arena *arena, const Simulation *simulation) {
  return (Narration){.arena = arena,
                     .simulation = simulation,
                     .names = g_hash_table_new(NULL, NULL),
                     .holders = g_hash_table_new(NULL, NULL),
                     .counts = g_hash_table_new(NULL, NULL)};
}

void narration_close(Narration *narration) {
  g_hash_table_unref(narration->names);
  g_hash_table_unref(narration->holders);
  g_hash_table_unref(narration->counts);
}

/* An atomic or a lock, whose own fields are of no interest. */
static bool is_wrapper(const Class *class) {
  return class && g_str_has_prefix(class->package, "java.util.concurrent.") &&
         !g_str_has_prefix(class->simple_name, "Abstract") && class->is_exported;
}

void narration_note(Narration *narration, const SharedAccess *access) {
  Address address = access->location;
  if (access->kind != STEP_READ || !address.field || !address.field->is_final ||
      address.field->type.kind != TYPE_REFERENCE || !access->before.object)
    return;
  if (!g_hash_table_contains(narration->holders, access->before.object))
    g_hash_table_insert(narration->holders, access->before.object,
                        arena_copy(narration->arena, &address, sizeof address));
}

static const char *name_of(Narration *narration, Object *object) {
  if (object == narration->simulation->subject)
    return "this";
  const char *name = g_hash_table_lookup(narration->names, object);
  if (name)
    return name;
  guint count = GPOINTER_TO_UINT(g_hash_table_lookup(narration->counts, object->type)) + 1;
  g_hash_table_insert(narration->counts, object->type, GUINT_TO_POINTER(count));
  name = arena_format(narration->arena, "%s#%u", type_name(narration->arena, object->type->type),
                      count);
  g_hash_table_insert(narration->names, object, (gpointer)name);
  return name;
}

/* By the final field of the subject, of a class or of a wrapper that holds it, if there is one. */
static const char *path_to(Narration *narration, Object *object) {
  const Address *holder = g_hash_table_lookup(narration->holders, object);
  bool is_part = holder && (object->type->element || is_wrapper(object->type->type.class) ||
                            !holder->object || holder->object == narration->simulation->subject ||
                            is_wrapper(holder->field->owner));
  bool is_named = g_hash_table_contains(narration->names, object);
  return is_part && !is_named && object != narration->simulation->subject
             ? narration_location(narration, *holder)
             : name_of(narration, object);
}

const char *narration_location(Narration *narration, Address address) {
  Arena *arena = narration->arena;
  const Field *field = address.field;
  if (!field)
    return arena_format(arena, "%s[%u]", path_to(narration, address.object), address.index);
  if (!address.object || address.object == narration->simulation->subject)
    return field->name;
  const char *holder = path_to(narration, address.object);
  return is_wrapper(field->owner) && (field->is_final || g_str_equal(field->name, "value"))
             ? holder
             : arena_format(arena, "%s.%s", holder, field->name);
}

const char *narration_value(Narration *narration, Address address, Value value) {
  TypeKind kind = address_type(address).kind;
  if (kind == TYPE_CHAR)
    return constant_to_source(narration->arena, (Constant){.kind = kind, .integer = value.integer});
  if (kind != TYPE_REFERENCE)
    return text_to_utf8(
        narration->arena,
        constant_to_text(narration->arena, (Constant){.kind = kind, .integer = value.integer}));
  const World *world = narration->simulation->machine.world;
  if (value.object && value.object->type == world_class(world, world->program->string)) {
    Text text = world_text(world, value.object);
    return constant_to_source(narration->arena, (Constant){.kind = kind, .string = &text});
  }
  const char *plain = simulation_plain_text(narration->simulation, narration->arena, value.object);
  return plain ? plain : name_of(narration, value.object);
}

static const char *memory_step(Narration *narration, const SharedAccess *access) {
  Arena *arena = narration->arena;
  const char *location = narration_location(narration, access->location);
  if (access->kind == STEP_WRITE)
    return arena_format(arena, "%s = %s", location,
                        narration_value(narration, access->location, access->after));
  const char *before = narration_value(narration, access->location, access->before);
  if (access->kind == STEP_UPDATE)
    return arena_format(arena, "%s: %s -> %s", location, before,
                        narration_value(narration, access->location, access->after));
  if (access->is_conditional)
    return arena_format(arena, "%s is %s, not %s", location, before,
                        narration_value(narration, access->location, access->expected));
  return arena_format(arena, "%s is %s", location, before);
}

static const char *on_object(Narration *narration, const char *verb, const SharedAccess *access) {
  return arena_format(narration->arena, "%s %s", verb, path_to(narration, access->location.object));
}

static const char *on_thread(const Narration *narration, const char *verb,
                             const SharedAccess *access) {
  return access->other ? arena_format(narration->arena, "%s thread %u", verb, access->other->number)
                       : arena_format(narration->arena, "%s a new thread", verb);
}

const char *narration_step(Narration *narration, const SharedAccess *access) {
  switch (access->kind) {
  case STEP_READ:
  case STEP_WRITE:
  case STEP_UPDATE:
    return memory_step(narration, access);
  case STEP_FENCE:
    return access->mode == MODE_ACQUIRE   ? "acquire fence"
           : access->mode == MODE_RELEASE ? "release fence"
                                          : "full fence";
  case STEP_LOCK:
    return on_object(narration, "locks", access);
  case STEP_UNLOCK:
    return on_object(narration, "unlocks", access);
  case STEP_PROBE:
    return on_object(narration, "tests", access);
  case STEP_WAIT:
    return on_object(narration, "waits, and unlocks", access);
  case STEP_NOTIFY:
    return on_object(narration, "notifies", access);
  case STEP_WAKE:
    return "wakes";
  case STEP_UNPARK:
    return on_thread(narration, "unparks", access);
  case STEP_START:
    return on_thread(narration, "starts", access);
  case STEP_JOIN:
    return on_thread(narration, "joins", access);
  case STEP_POLL:
    return on_thread(narration, "tests", access);
  case STEP_END:
    return "ends";
  case STEP_CLOCK:
    return "reads the clock";
  }
  g_assert_not_reached();
}

const char *narration_wait(Narration *narration, const SharedAccess *access) {
  if (access->kind == STEP_POLL)
    return on_thread(narration, "waits for", access);
  return access->location.object ? on_object(narration, "waits to lock", access)
                                 : "waits to be woken";
}
