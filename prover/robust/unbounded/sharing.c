#include "prover/robust/unbounded/sharing.h"

void sharing_doubt(Sharing *sharing, Span span, const char *reason) {
  if (!sharing->doubt.reason)
    sharing->doubt = (Unsupported){.span = span, .reason = reason};
}

static void meet(Instance *instance, Span span) {
  if (!instance->is_met)
    *instance = (Instance){.is_met = true, .span = span};
}

void sharing_fence(Path *path, AccessMode mode) {
  for (uint32_t number = 0; number < path->symbols.count; number++) {
    Symbol *symbol = &path->symbols.items[number];
    if (mode_acquires(mode) && symbol->standing == STANDING_UNACQUIRED) {
      symbol->standing = STANDING_ACQUIRED;
      symbol->is_unreleased = true;
    }
    symbol->is_unreleased &= !mode_releases(mode);
  }
  path->is_fenced |= mode == MODE_VOLATILE;
}

/* Publication */

static void expose_known(Sharing *sharing, Object *root) {
  g_autoptr(GPtrArray) pending = g_ptr_array_new();
  g_ptr_array_add(pending, root);
  while (pending->len > 0) {
    Object *object = g_ptr_array_steal_index(pending, pending->len - 1);
    if (!object || !g_hash_table_add(sharing->footprint.exposed, object))
      continue;
    sharing->has_grown = true;
    const RuntimeType *type = object->type;
    g_hash_table_add(sharing->footprint.exposed, object->type);
    LIST_EACH (place, type->reference_places)
      g_ptr_array_add(pending, object->fields[place].object);
    bool holds_objects = type->element && type->element->type.kind == TYPE_REFERENCE;
    for (uint32_t index = 0; holds_objects && index < object->length; index++)
      g_ptr_array_add(pending, object->fields[index].object);
  }
}

void sharing_expose(Sharing *sharing, const Path *path, Abstract value) {
  const Symbol *symbol = path_symbol(path, value);
  if (value.kind == ABSTRACT_KNOWN)
    expose_known(sharing, value.known.object);
  else if (symbol && symbol->type)
    g_hash_table_add(sharing->footprint.exposed, (gpointer)symbol->type);
}

static bool holds_reference(const RuntimeType *type, uint32_t place) {
  LIST_EACH (reference_place, type->reference_places) {
    if (reference_place == place)
      return true;
  }
  return type->element && type->element->type.kind == TYPE_REFERENCE;
}

/* What one store shares. */
typedef struct Publication {
  GPtrArray *published; /* the Symbols that were private */
  bool has_unacquired;  /* among all the symbols that it leads to */
  bool has_unreleased;
} Publication;

/* Shares all that `value` leads to. */
static void publish(Sharing *sharing, Path *path, Abstract value, const AbstractAccess *access,
                    Publication *publication) {
  sharing_expose(sharing, path, value);
  Symbol *symbol = path_symbol(path, value);
  if (!symbol)
    return;
  publication->has_unacquired |= symbol->standing == STANDING_UNACQUIRED;
  publication->has_unreleased |= symbol->is_unreleased;
  bool is_released = !symbol->is_unreleased || mode_releases(access->mode);
  if (symbol->standing != STANDING_PRIVATE) {
    if (symbol->standing == STANDING_UNACQUIRED || !is_released)
      meet(&sharing->forwarding, access->span);
    return;
  }
  if (!is_released)
    sharing_doubt(sharing, access->span, "this publishes an object, and does not release it");
  symbol->standing = STANDING_ACQUIRED;
  g_ptr_array_add(publication->published, symbol);
  LIST_EACH (field, symbol->fields) {
    if (holds_reference(symbol->type, field_index))
      publish(sharing, path, field, access, publication);
  }
  symbol->fields = (AbstractList){0};
}

/* A shared object stands for all that it leads to, so it is no more acquired or released than the
 * least of that. */
static void store_reference(Sharing *sharing, Path *path, const AbstractAccess *access) {
  g_autoptr(GPtrArray) published = g_ptr_array_new();
  Publication publication = {.published = published};
  publish(sharing, path, access->stored, access, &publication);
  for (guint place = 0; place < published->len; place++) {
    Symbol *symbol = published->pdata[place];
    symbol->is_unreleased = publication.has_unreleased;
    if (publication.has_unacquired)
      symbol->standing = STANDING_UNACQUIRED;
  }
}

/* Accesses */

static Abstract access_private(Sharing *sharing, Symbol *holder, const AbstractAccess *access) {
  uint64_t place = access->field ? sharing->machine->world->places[access->field->number]
                                 : (uint64_t)access->index.known.integer;
  if (access->field && !type_is_subtype(holder->type->type, type_of_class(access->field->owner)))
    place = holder->fields.count; /* no run gets past the cast before this */
  if (access->index.kind != ABSTRACT_KNOWN)
    sharing_doubt(sharing, access->span, "the index into this new array is not a constant");
  if (place >= holder->fields.count)
    return (Abstract){0};
  Abstract before = holder->fields.items[place];
  if (access->kind != STEP_READ)
    holder->fields.items[place] = access->stored;
  holder->is_unreleased |= access->kind != STEP_READ || !access->field || !access->field->is_final;
  return before;
}

/* Sets `address` if the access is on one location that is there before any call. */
static bool is_exact(const AbstractAccess *access, Address *address) {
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
static const void *region_of(Sharing *sharing, const Path *path, const AbstractAccess *access) {
  Address address;
  if (!is_exact(access, &address))
    sharing_expose(sharing, path, access->holder);
  else if (!g_hash_table_contains(sharing->footprint.exposed, address.object))
    return machine_cell(sharing->machine, address);
  return access->field;
}

static Abstract any_value(const Sharing *sharing, Path *path, Type type, Symbol symbol) {
  return type.kind == TYPE_REFERENCE ? path_add_symbol(sharing->arena, path, symbol)
                                     : abstract_any_number();
}

static Abstract read_constant(Sharing *sharing, Path *path, const AbstractAccess *access) {
  Address address;
  if (is_exact(access, &address))
    return abstract_known(machine_peek(sharing->machine, address));
  const Symbol *holder = path_symbol(path, access->holder);
  return any_value(sharing, path, access->type,
                   (Symbol){.standing = holder ? holder->standing : STANDING_ACQUIRED,
                            .is_unreleased = holder && holder->is_unreleased});
}

static Abstract access_changing(Sharing *sharing, Path *path, const AbstractAccess *access) {
  if (access->mode == MODE_PLAIN)
    sharing_doubt(sharing, access->span,
                  "this access is plain, and the location is changed while "
                  "it is shared");
  Address address;
  const void *cell = is_exact(access, &address) ? machine_cell(sharing->machine, address) : NULL;
  if (cell && access->type.kind == TYPE_REFERENCE)
    expose_known(sharing, machine_peek(sharing->machine, address).object);
  if (!sharing->first_cell)
    sharing->first_cell = cell;
  if (!cell || cell != sharing->first_cell)
    meet(&sharing->second_location, access->span);
  if (!path->is_fenced)
    meet(&sharing->unfenced, access->span);
  path->is_fenced = false;
  if (access->kind == STEP_WRITE)
    meet(&sharing->store, access->span);
  if (access->kind != STEP_READ && access->type.kind == TYPE_REFERENCE)
    store_reference(sharing, path, access);
  Standing standing = mode_acquires(access->mode) ? STANDING_ACQUIRED : STANDING_UNACQUIRED;
  return any_value(sharing, path, access->type,
                   (Symbol){.standing = standing, .is_unreleased = true});
}

Abstract sharing_access(Sharing *sharing, Path *path, const AbstractAccess *access) {
  if (access->mode == MODE_VOLATILE)
    sharing_fence(path, MODE_VOLATILE);
  Symbol *holder = path_symbol(path, access->holder);
  if (holder && holder->standing == STANDING_PRIVATE)
    return access_private(sharing, holder, access);
  const Field *field = access->field;
  if (holder && holder->standing == STANDING_UNACQUIRED && !(field && field->is_final))
    sharing_doubt(sharing, access->span, "this uses an object that may not have been acquired");
  const void *region = region_of(sharing, path, access);
  if (access->kind != STEP_READ)
    sharing->has_grown |= g_hash_table_add(sharing->footprint.changing, (gpointer)region);
  return g_hash_table_contains(sharing->footprint.changing, region)
             ? access_changing(sharing, path, access)
             : read_constant(sharing, path, access);
}

void sharing_conclude(Sharing *sharing) {
  bool is_one_location = !sharing->second_location.is_met;
  if (!is_one_location && sharing->unfenced.is_met)
    sharing_doubt(sharing, sharing->unfenced.span,
                  "more than one shared location changes, and no full fence comes before this "
                  "access to one");
  if (sharing->forwarding.is_met && (!is_one_location || sharing->store.is_met))
    sharing_doubt(sharing, sharing->forwarding.span,
                  "this passes on a reference that may not have been acquired and released");
}
