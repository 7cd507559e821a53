#include "prover/heap/formula/component.h"

/* One chunk or fact of either side, as a heap of its own. */
typedef struct Piece {
  SymbolicHeap heap;
  bool is_goal;
  uint32_t leader; /* an earlier piece of the same component, or this one */
} Piece;

typedef LIST(Piece) PieceList;

static void add_pieces(Arena *arena, PieceList *pieces, SymbolicHeap heap, bool is_goal) {
  for (uint32_t at = 0; at < heap.chunks.count; at++)
    LIST_PUSH(arena, pieces,
              (Piece){{.chunks = {&heap.chunks.items[at], 1}}, is_goal, pieces->count});
  for (uint32_t at = 0; at < heap.pure.count; at++)
    LIST_PUSH(arena, pieces, (Piece){{.pure = {&heap.pure.items[at], 1}}, is_goal, pieces->count});
}

static uint32_t leader_of(PieceList pieces, uint32_t at) {
  while (pieces.items[at].leader != at)
    at = pieces.items[at].leader;
  return at;
}

static bool link_pieces(Arena *arena, PieceList pieces) {
  g_autoptr(GHashTable) users = g_hash_table_new(NULL, NULL);
  LIST_EACH (piece, pieces) {
    TermList variables = {0};
    if (!heap_collect_free(arena, piece.heap, &variables))
      return false;
    LIST_EACH (variable, variables) {
      const Piece *user = g_hash_table_lookup(users, variable);
      uint32_t own = leader_of(pieces, piece_index);
      uint32_t other = user ? leader_of(pieces, user->leader) : own;
      pieces.items[MAX(own, other)].leader = MIN(own, other);
      g_hash_table_insert(users, (gpointer)variable, &pieces.items[piece_index]);
    }
  }
  return true;
}

ComponentList components_of(Arena *arena, SymbolicHeap premise, SymbolicHeap goal) {
  PieceList pieces = {0};
  add_pieces(arena, &pieces, premise, false);
  add_pieces(arena, &pieces, goal, true);
  ComponentList components = {0};
  if (!link_pieces(arena, pieces))
    return components;
  uint32_t *numbers = ARENA_ARRAY(arena, uint32_t, pieces.count);
  LIST_EACH (piece, pieces) {
    if (piece.leader == piece_index) {
      numbers[piece_index] = components.count;
      LIST_PUSH(arena, &components, (Component){.goal.existentials = goal.existentials});
    }
    Component *component = &components.items[numbers[leader_of(pieces, piece_index)]];
    SymbolicHeap *side = piece.is_goal ? &component->goal : &component->premise;
    LIST_APPEND(arena, &side->chunks, piece.heap.chunks);
    LIST_APPEND(arena, &side->pure, piece.heap.pure);
  }
  return components;
}
