#include "prover/robust/unbounded/path.h"

#include "core/machine/liveness.h"

Abstract path_add_symbol(Arena *arena, Path *path, Symbol symbol) {
  LIST_PUSH(arena, &path->symbols, symbol);
  return (Abstract){.kind = ABSTRACT_SYMBOL, .symbol = path->symbols.count - 1};
}

Symbol *path_symbol(const Path *path, Abstract value) {
  return value.kind == ABSTRACT_SYMBOL ? &path->symbols.items[value.symbol] : NULL;
}

const RuntimeType *path_type_of(const Path *path, Abstract value) {
  if (value.kind == ABSTRACT_SYMBOL)
    return path_symbol(path, value)->type;
  return value.known.object ? value.known.object->type : NULL;
}

static bool is_same(Abstract left, Abstract right) {
  return left.kind == right.kind && left.symbol == right.symbol &&
         left.known.integer == right.known.integer;
}

static bool is_apart_from(const Symbol *symbol, Abstract other) {
  bool is_null = other.kind == ABSTRACT_KNOWN && !other.known.object;
  return symbol && (symbol->standing == STANDING_PRIVATE || (symbol->type && is_null) ||
                    (symbol->has_unequal && is_same(symbol->unequal, other)));
}

static bool is_other_than(Abstract value, Abstract other) {
  return value.kind == ABSTRACT_OTHER_NUMBER && other.kind == ABSTRACT_KNOWN &&
         value.known.integer == other.known.integer;
}

bool abstract_are_equal(Abstract left, Abstract right) {
  return (left.kind == ABSTRACT_KNOWN || left.kind == ABSTRACT_SYMBOL) && is_same(left, right);
}

bool path_are_apart(const Path *path, Abstract left, Abstract right) {
  return !is_same(left, right) && ((left.kind == ABSTRACT_KNOWN && right.kind == ABSTRACT_KNOWN) ||
                                   is_other_than(left, right) || is_other_than(right, left) ||
                                   is_apart_from(path_symbol(path, left), right) ||
                                   is_apart_from(path_symbol(path, right), left));
}

Abstract path_compare(const Path *path, Abstract left, Abstract right) {
  bool are_equal = abstract_are_equal(left, right);
  return are_equal || path_are_apart(path, left, right)
             ? abstract_known((Value){.integer = are_equal})
             : abstract_any_number();
}

void path_assign(Path *path, uint32_t slot, Abstract value) {
  LIST_LAST(path->frames).slots[slot] = value;
  trail_note_assignment(&path->trail, path->frames.count, slot);
}

Path *path_copy(Arena *arena, const Path *path) {
  Path *copy = ARENA_NEW(arena, Path);
  copy->made = path->made;
  copy->trail = path->trail;
  LIST_EACH (frame, path->frames) {
    frame.slots = arena_copy(arena, frame.slots, frame.routine->slot_count * sizeof(Abstract));
    LIST_PUSH(arena, &copy->frames, frame);
  }
  LIST_EACH (symbol, path->symbols) {
    AbstractList fields = {0};
    LIST_APPEND(arena, &fields, symbol.fields);
    symbol.fields = fields;
    LIST_PUSH(arena, &copy->symbols, symbol);
  }
  return copy;
}

/* Normalising */

typedef struct Renaming {
  Arena *arena;
  const Path *from;
  Path *to;
  uint32_t *numbers; /* by old number, the new one plus 1; or 0 */
  StateKey *key;
} Renaming;

static Abstract renamed(const Renaming *renaming, Abstract value) {
  if (value.kind == ABSTRACT_SYMBOL) {
    uint32_t *number = &renaming->numbers[value.symbol];
    if (*number == 0) {
      path_add_symbol(renaming->arena, renaming->to, *path_symbol(renaming->from, value));
      *number = renaming->to->symbols.count;
    }
    value.symbol = *number - 1;
  }
  state_key_add(renaming->key, (uint64_t)value.kind << 32 | value.symbol);
  state_key_add(renaming->key, (uint64_t)value.known.integer);
  return value;
}

static void rename_symbols(const Renaming *renaming) {
  Path *to = renaming->to;
  LIST_EACH (symbol, to->symbols) {
    state_key_add(renaming->key, (uintptr_t)symbol.type);
    state_key_add(renaming->key, (uint64_t)symbol.container << 32 | symbol.origin);
    state_key_add(renaming->key, symbol.fields.count << 5 | symbol.standing << 3 |
                                     symbol.is_of_round << 2 | symbol.has_content << 1 |
                                     symbol.is_unreleased);
    renamed(renaming, symbol.content);
    AbstractList fields = {0};
    LIST_EACH (field, symbol.fields)
      LIST_PUSH(renaming->arena, &fields, renamed(renaming, field));
    to->symbols.items[symbol_index].fields = fields;
  }
  for (uint32_t number = 0; number < to->symbols.count; number++) {
    Symbol *symbol = &to->symbols.items[number];
    symbol->has_unequal &=
        symbol->unequal.kind != ABSTRACT_SYMBOL || renaming->numbers[symbol->unequal.symbol] != 0;
    state_key_add(renaming->key, symbol->has_unequal);
    symbol->unequal = symbol->has_unequal ? renamed(renaming, symbol->unequal) : (Abstract){0};
  }
}

Path *path_normalise(Arena *arena, const Path *path, StateKey *key) {
  g_autofree uint32_t *numbers = g_new0(uint32_t, path->symbols.count + 1);
  Path *copy = ARENA_NEW(arena, Path);
  Renaming renaming = {.arena = arena, .from = path, .to = copy, .numbers = numbers, .key = key};
  *key = (StateKey){0};
  state_key_add(key, path->frames.count);
  copy->trail = path->trail;
  trail_hash(&path->trail, key);
  copy->made = renamed(&renaming, path->made);
  LIST_EACH (frame, path->frames) {
    state_key_add(key, (uint64_t)frame.routine->method->number << 32 | frame.at);
    const Liveness *liveness = liveness_at(arena, frame.routine, frame.at);
    LiveSlotList slots = frame_index + 1 < path->frames.count ? liveness->during : liveness->before;
    Abstract *kept = ARENA_ARRAY(arena, Abstract, frame.routine->slot_count);
    LIST_EACH (live, slots)
      kept[live.slot] = renamed(&renaming, frame.slots[live.slot]);
    frame.slots = kept;
    LIST_PUSH(arena, &copy->frames, frame);
  }
  rename_symbols(&renaming);
  return copy;
}
