#include "prover/robust/unbounded/sharing.h"

#include "prover/robust/unbounded/locks.h"

void sharing_doubt(Sharing *sharing, Span span, const char *reason) {
  if (!sharing->doubt.reason)
    sharing->doubt = (Unsupported){.span = span, .reason = reason};
}

void sharing_emit(Sharing *sharing, Path *path, Action action, Place place) {
  if (sharing->is_beyond_bounds && action_writes(action) && action.location_class != FENCES)
    sharing->unchecked_write = place.span;
  trail_add(&path->trail, &sharing->automaton, action, place);
}

void sharing_fence(Sharing *sharing, Path *path, AccessMode mode, Place place) {
  for (uint32_t number = 0; number < path->symbols.count; number++) {
    Symbol *symbol = &path->symbols.items[number];
    if (mode_acquires(mode) && symbol->standing == STANDING_UNACQUIRED) {
      symbol->standing = STANDING_ACQUIRED;
      symbol->is_unreleased = true;
    }
    symbol->is_unreleased &= !mode_releases(mode);
  }
  sharing_emit(sharing, path, (Action){.kind = ACTION_FENCE, .mode = mode}, place);
}

/* Exposure */

static bool holds_reference(const RuntimeType *type, uint32_t place) {
  LIST_EACH (reference_place, type->reference_places) {
    if (reference_place == place)
      return true;
  }
  return type->element && type->element->type.kind == TYPE_REFERENCE;
}

static void expose_known(Sharing *sharing, Object *root) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  g_ptr_array_add(pending, root);
  while (pending->len > 0) {
    Object *object = g_ptr_array_steal_index(pending, pending->len - 1);
    if (!object || !g_hash_table_add(sharing->footprint->exposed, object))
      continue;
    sharing->has_grown = true;
    const RuntimeType *type = object->type;
    uint32_t size = type->element ? object->length : type->field_count;
    for (uint32_t place = 0; place < size; place++) {
      Object *held = holds_reference(type, place) ? object->fields[place].object : NULL;
      if (!held)
        continue;
      g_ptr_array_add(pending, held);
      escape_flow(sharing->footprint->escape, escape_node_of_type(held->type),
                  escape_node_of_place(sharing->machine->world, type, place));
    }
  }
}

void sharing_expose(Sharing *sharing, Abstract value) {
  if (value.kind == ABSTRACT_KNOWN)
    expose_known(sharing, value.known.object);
}

/* A client may pass what it holds as an argument, so any symbol may stand for that. It matters only
 * to an object that has the field. With no field, the monitor is meant. */
static void expose_held(Sharing *sharing, const Field *field) {
  GHashTableIter held;
  g_hash_table_iter_init(&held, sharing->footprint->held);
  for (gpointer key = NULL; g_hash_table_iter_next(&held, &key, NULL);) {
    Object *object = key;
    if (!field || type_is_subtype(object->type->type, type_of_class(field->owner)))
      expose_known(sharing, object);
  }
}

static uint32_t node_of(const Path *path, Abstract value) {
  const Symbol *symbol = path_symbol(path, value);
  if (symbol)
    return symbol->type ? escape_node_of_type(symbol->type) : symbol->container;
  return value.known.object ? escape_node_of_type(value.known.object->type) : ESCAPE_NOWHERE;
}

/* Publication */

/* The symbols that one reference leads to. */
typedef struct Reach {
  const Action *write; /* that stores it; NULL if the client gets it */
  Span span;
  GPtrArray *published; /* those that were private */
  bool has_unacquired;
  bool has_unreleased;
} Reach;

/* Shares all that `value` leads to. */
static void publish(Sharing *sharing, Path *path, Abstract value, Reach *reach) {
  sharing_expose(sharing, value);
  Symbol *symbol = path_symbol(path, value);
  if (!symbol)
    return;
  bool is_unacquired = symbol->standing == STANDING_UNACQUIRED;
  reach->has_unacquired |= is_unacquired;
  reach->has_unreleased |= symbol->is_unreleased;
  if (reach->write && (is_unacquired || symbol->is_unreleased))
    automaton_add_publication(
        &sharing->automaton,
        (Publication){.write = *reach->write,
                      .knowledge = is_unacquired ? KNOWLEDGE_NONE : KNOWLEDGE_ACQUIRED,
                      .origin = symbol->origin,
                      .span = reach->span});
  if (symbol->standing != STANDING_PRIVATE)
    return;
  symbol->standing = STANDING_ACQUIRED;
  symbol->is_of_round = false;
  g_ptr_array_add(reach->published, symbol);
  LIST_EACH (field, symbol->fields) {
    if (!holds_reference(symbol->type, field_index))
      continue;
    escape_flow(sharing->footprint->escape, node_of(path, field),
                escape_node_of_place(sharing->machine->world, symbol->type, field_index));
    publish(sharing, path, field, reach);
  }
  symbol->fields = (AbstractList){0};
}

/* A shared object stands for all that it leads to, so it is no more acquired or released than the
 * least of that. */
static void store_reference(Sharing *sharing, Path *path, const AbstractAccess *access,
                            Action write) {
  g_autoptr(GPtrArray) published = g_ptr_array_new();
  Reach reach = {.write = &write, .span = access->place.span, .published = published};
  escape_flow(sharing->footprint->escape, node_of(path, access->stored),
              escape_node_of_field(access->field));
  publish(sharing, path, access->stored, &reach);
  for (guint place = 0; place < published->len; place++) {
    Symbol *symbol = published->pdata[place];
    symbol->origin = write.location_class;
    symbol->is_unreleased = reach.has_unreleased;
    if (reach.has_unacquired)
      symbol->standing = STANDING_UNACQUIRED;
  }
}

void sharing_hand_out(Sharing *sharing, Path *path, Abstract value, Type type, Span span) {
  Handout handout = {.type = type, .span = span};
  if (value.kind == ABSTRACT_KNOWN) {
    handout.object = value.known.object;
  } else {
    g_autoptr(GPtrArray) published = g_ptr_array_new();
    Reach reach = {.published = published};
    publish(sharing, path, value, &reach);
    handout.node = node_of(path, value);
    handout.is_unacquired = reach.has_unacquired;
  }
  handouts_add(sharing->arena, &sharing->handouts, handout);
}

/* Accesses */

static Abstract access_private(Sharing *sharing, Path *path, Symbol *holder,
                               const AbstractAccess *access) {
  if (access->kind != STEP_READ && !holder->is_of_round)
    trail_keep_round(&path->trail);
  holder->is_unreleased |= access->kind != STEP_READ || !access->field || !access->field->is_final;
  const RuntimeType *element = holder->type->element;
  if (element && element->type.kind != TYPE_REFERENCE)
    return access->type.kind == TYPE_REFERENCE ? (Abstract){0} : abstract_any_number();
  uint64_t place = access->field ? sharing->machine->world->places[access->field->number]
                                 : (uint64_t)access->index.known.integer;
  if (access->field && !type_is_subtype(holder->type->type, type_of_class(access->field->owner)))
    place = holder->fields.count; /* no run gets past the cast before this */
  if (access->index.kind != ABSTRACT_KNOWN)
    sharing_doubt(sharing, access->place.span, "the index into this new array is not a constant");
  if (place >= holder->fields.count)
    return (Abstract){0};
  Abstract before = holder->fields.items[place];
  if (access->kind != STEP_READ)
    holder->fields.items[place] = access->stored;
  return before;
}

bool sharing_is_exact(const AbstractAccess *access, Address *address) {
  Object *object = access->holder.known.object;
  *address = (Address){
      .object = object, .field = access->field, .index = (uint32_t)access->index.known.integer};
  if (access->holder.kind != ABSTRACT_KNOWN || access->index.kind != ABSTRACT_KNOWN)
    return false;
  if (!access->field)
    return object && object->type->element && address->index < object->length;
  return access->field->is_static ||
         (object && type_is_subtype(object->type->type, type_of_class(access->field->owner)));
}

/* What stands for the location in the footprint. */
static const void *region_of(Sharing *sharing, const AbstractAccess *access) {
  Address address;
  if (access->holder.kind == ABSTRACT_SYMBOL && access->field)
    expose_held(sharing, access->field);
  if (!sharing_is_exact(access, &address))
    sharing_expose(sharing, access->holder);
  else if (!g_hash_table_contains(sharing->footprint->exposed, address.object))
    return machine_cell(sharing->machine, address);
  return access->field;
}

/* What a read gives, if that is not known. */
static Abstract any_value(const Sharing *sharing, Path *path, const AbstractAccess *access,
                          Symbol symbol) {
  symbol.container = escape_node_of_field(access->field);
  return access->type.kind == TYPE_REFERENCE ? path_add_symbol(sharing->arena, path, symbol)
                                             : abstract_any_number();
}

static Abstract read_constant(Sharing *sharing, Path *path, const AbstractAccess *access) {
  Address address;
  if (sharing_is_exact(access, &address))
    return abstract_known(machine_peek(sharing->machine, address));
  const Symbol *holder = path_symbol(path, access->holder);
  if (!holder)
    return any_value(sharing, path, access, (Symbol){.standing = STANDING_ACQUIRED});
  if (holder->has_content && abstract_is_tracked(access->type.kind))
    return holder->content;
  return any_value(sharing, path, access,
                   (Symbol){.standing = holder->standing,
                            .is_unreleased = holder->is_unreleased,
                            .origin = holder->origin});
}

static bool is_static_holder(Abstract holder) {
  const Object *object = holder.known.object;
  return holder.kind == ABSTRACT_KNOWN && (!object || object->is_lasting);
}

/* A plain read counts as acquiring: with no race, the write that it reads happens before it. */
static Abstract access_changing(Sharing *sharing, Path *path, const AbstractAccess *access,
                                const void *region) {
  static const ActionKind KINDS[] = {
      [STEP_READ] = ACTION_READ, [STEP_WRITE] = ACTION_STORE, [STEP_UPDATE] = ACTION_UPDATE};
  Address address;
  const void *cell =
      sharing_is_exact(access, &address) ? machine_cell(sharing->machine, address) : NULL;
  bool is_reference = access->type.kind == TYPE_REFERENCE;
  if (cell && is_reference) {
    Abstract first = abstract_known(machine_peek(sharing->machine, address));
    sharing_expose(sharing, first);
    escape_flow(sharing->footprint->escape, node_of(path, first),
                escape_node_of_field(access->field));
  }
  Action action = {.kind = KINDS[access->kind],
                   .mode = access->mode,
                   .location_class = automaton_classify(&sharing->automaton, region, cell)};
  sharing->automaton.classes.items[action.location_class].is_static |=
      is_static_holder(access->holder);
  if (access->kind != STEP_READ) {
    action.takes_lock = locks_note_write(sharing, path, access, action.location_class);
    if (is_reference)
      store_reference(sharing, path, access, action);
  }
  sharing_emit(sharing, path, action, access->place);
  bool acquires = mode_acquires(access->mode) || access->mode == MODE_PLAIN;
  return any_value(sharing, path, access,
                   (Symbol){.standing = acquires ? STANDING_ACQUIRED : STANDING_UNACQUIRED,
                            .is_unreleased = true,
                            .origin = action.location_class});
}

static void require_acquired(Sharing *sharing, const Symbol *holder, Span span) {
  if (holder && holder->standing == STANDING_UNACQUIRED)
    sharing_doubt(sharing, span, "this uses an object that may not have been acquired");
}

Abstract sharing_access(Sharing *sharing, Path *path, const AbstractAccess *access) {
  if (access->mode == MODE_VOLATILE)
    sharing_fence(sharing, path, MODE_VOLATILE, access->place);
  Symbol *holder = path_symbol(path, access->holder);
  if (holder && holder->standing == STANDING_PRIVATE)
    return access_private(sharing, path, holder, access);
  if (!access->field || !access->field->is_final)
    require_acquired(sharing, holder, access->place.span);
  const void *region = region_of(sharing, access);
  if (access->kind != STEP_READ)
    sharing->has_grown |= g_hash_table_add(sharing->footprint->changing, (gpointer)region);
  return g_hash_table_contains(sharing->footprint->changing, region)
             ? access_changing(sharing, path, access, region)
             : read_constant(sharing, path, access);
}

uint32_t sharing_classify_monitor(Sharing *sharing, Path *path, Abstract monitor, Span span) {
  static const char EXPOSED_MONITORS = 0;
  Symbol *symbol = path_symbol(path, monitor);
  if (symbol && symbol->standing == STANDING_PRIVATE) {
    symbol->is_unreleased = true;
    return FENCES;
  }
  require_acquired(sharing, symbol, span);
  if (symbol)
    expose_held(sharing, NULL);
  Object *object = symbol ? NULL : monitor.known.object;
  const World *world = sharing->machine->world;
  if (object && (object->type == world_class(world, world->program->string) ||
                 world_boxed_kind(world, object) != TYPE_VOID))
    expose_known(sharing, object); /* anyone can come by the same string or box */
  bool is_alone = object && !g_hash_table_contains(sharing->footprint->exposed, object);
  const void *region = is_alone ? (const void *)object : &EXPOSED_MONITORS;
  uint32_t number = automaton_classify(&sharing->automaton, region, object);
  sharing->automaton.classes.items[number].is_static |= is_static_holder(monitor);
  return number;
}
