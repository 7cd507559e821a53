#include "prover/solver/cursor.h"

#include <glib.h>

static bool is_on_stack(const Cursor *cursor, const Path *path) {
  return path->length <= cursor->scopes.count &&
         cursor->scopes.items[path->length - 1].path == path;
}

void cursor_move(Arena *arena, Cursor *cursor, const Path *path, TermList axioms) {
  AssumptionStack stack = cursor->stack;
  g_autoptr(GPtrArray) missing = g_ptr_array_new();
  for (; path && !is_on_stack(cursor, path); path = path->parent)
    g_ptr_array_add(missing, (void *)path);
  uint32_t shared = path ? path->length : 0;
  if (shared < cursor->scopes.count) {
    stack.pop(stack.self, cursor->scopes.count - shared);
    cursor->axioms_assumed = cursor->scopes.items[shared].axioms_below;
    cursor->scopes.count = shared;
  }
  while (cursor->axioms_assumed < axioms.count)
    stack.assume(stack.self, axioms.items[cursor->axioms_assumed++]);
  for (guint left = missing->len; left > 0; left--) {
    const Path *next = g_ptr_array_index(missing, left - 1);
    LIST_PUSH(arena, &cursor->scopes, (CursorScope){next, cursor->axioms_assumed});
    stack.push(stack.self);
    stack.assume(stack.self, next->fact);
  }
}
