#include "prover/robust/unbounded/path.h"

#include "core/machine/liveness.h"

Abstract path_add_symbol(Arena *arena, Path *path, Symbol symbol) {
  LIST_PUSH(arena, &path->symbols, symbol);
  return (Abstract){.kind = ABSTRACT_SYMBOL, .symbol = path->symbols.count - 1};
}

Symbol *path_symbol(const Path *path, Abstract value) {
  return value.kind == ABSTRACT_SYMBOL ? &path->symbols.items[value.symbol] : NULL;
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

Abstract path_compare(const Path *path, Abstract left, Abstract right) {
  if (is_same(left, right))
    return abstract_known((Value){.integer = true});
  bool are_apart = (left.kind == ABSTRACT_KNOWN && right.kind == ABSTRACT_KNOWN) ||
                   is_apart_from(path_symbol(path, left), right) ||
                   is_apart_from(path_symbol(path, right), left);
  return are_apart ? abstract_known((Value){.integer = false}) : abstract_any_number();
}

Path *path_copy(Arena *arena, const Path *path) {
  Path *copy = ARENA_NEW(arena, Path);
  copy->is_fenced = path->is_fenced;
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
    state_key_add(renaming->key,
                  symbol.fields.count << 3 | symbol.standing << 1 | symbol.is_unreleased);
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
  copy->is_fenced = path->is_fenced;
  *key = (StateKey){0};
  state_key_add(key, path->frames.count << 1 | path->is_fenced);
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
