/* list.h: typed growable arrays that live in an arena.
 *
 * A zeroed list is empty. Assigning a list shares its items, so only one of
 * the copies may grow or change afterwards; LIST_COPY makes an independent one.
 *
 *   typedef LIST(Field *) FieldList;
 *   LIST_PUSH(arena, &fields, field);
 *   LIST_EACH (field, fields) { ... }
 */
#pragma once

#include "core/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

#define LIST(Item)                                                                                 \
  struct {                                                                                         \
    Item *items; /* NOLINT(bugprone-macro-parentheses): a type */                                  \
    uint32_t count;                                                                                \
    uint32_t capacity;                                                                             \
  }

/* Returns storage with the first `count` of `items` and room for one more. */
void *list_grow(Arena *arena, const void *items, uint32_t count, uint32_t *capacity,
                size_t item_size);

/* Appends an item to `*list`. The item is evaluated first, so it may itself push. */
#define LIST_PUSH(arena, list, ...)                                                                \
  do {                                                                                             \
    __typeof__(*(list)->items) pushed_ = (__VA_ARGS__);                                            \
    __typeof__(list) target_ = (list);                                                             \
    if (target_->count >= target_->capacity)                                                       \
      target_->items =                                                                             \
          list_grow((arena), target_->items, target_->count, &target_->capacity, sizeof pushed_);  \
    target_->items[target_->count++] = pushed_;                                                    \
  } while (0)

/* Appends all items of the list `more` to `*list`. */
#define LIST_APPEND(arena, list, more)                                                             \
  do {                                                                                             \
    __typeof__(more) appended_ = (more);                                                           \
    for (uint32_t at_ = 0; at_ < appended_.count; at_++)                                           \
      LIST_PUSH(arena, list, appended_.items[at_]);                                                \
  } while (0)

#define LIST_COPY(arena, list)                                                                     \
  ((__typeof__(list)){arena_copy((arena), (list).items, (list).count * sizeof *(list).items),      \
                      (list).count, (list).count})

#define LIST_LAST(list) ((list).items[(list).count - 1])

/* Runs the next statement with `item` bound to a copy of each item, and
 * `item_index` to its position. `list` is evaluated on every round, so items
 * pushed meanwhile are visited too. `break` and `continue` work as usual. */
#define LIST_EACH(item, list)                                                                      \
  for (uint32_t item##_index = 0, item##_going = 1; item##_going && item##_index < (list).count;   \
       item##_going = !item##_going, item##_index++)                                               \
    for (__typeof__ (*(list).items)(item) = (list).items[item##_index]; item##_going;              \
         item##_going = 0)
