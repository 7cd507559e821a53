/* entry.h: a verdict as JSON. docs/reports.md describes the fields.
 *
 * An entry holds all that any report shows, source lines included, and points into nothing. So
 * it can cross from a worker to the parent, be stored, or be merged with another run's. Every
 * format is rendered from entries. */
#pragma once

#include "front/report/snippet.h"
#include "front/report/subject.h"

#include <jansson.h>

/* Runs the next statement with `item` bound to each value of `array`, which may be NULL. */
#define JSON_EACH(item, array)                                                                     \
  for (size_t item##_index = 0, item##_going = 1;                                                  \
       item##_going && item##_index < json_array_size(array);                                      \
       item##_going = !item##_going, item##_index++)                                               \
    for (json_t * (item) = json_array_get(array, item##_index); item##_going; item##_going = 0)

enum { FINDING_KIND_COUNT = FINDING_LIMIT + 1 };

json_t *entry_new(const Subject *subject, const Result *result);

/* An item of a report's `classes`. */
json_t *entry_new_class(const Class *class, TextList invariants);

/* The string or the array under `key`; NULL if there is none. */
const char *entry_text(const json_t *object, const char *key);
json_t *entry_list(const json_t *object, const char *key);

/* The number under `key`; 0 if there is none. */
uint32_t entry_number(const json_t *object, const char *key);

/* In each of these, bytes that are not UTF-8 become U+FFFD. The last sets nothing for NULL. */
json_t *entry_string(const char *text);
json_t *entry_strings(const char *const *items, uint32_t count);
void entry_set_text(json_t *object, const char *key, const char *text);

/* Sets nothing for a zeroed span. */
void entry_set_place(json_t *object, Span span);

/* The place of an entry, a finding or a note. It borrows from `object`. */
Excerpt entry_excerpt(const json_t *object);

/* Each object in `entry` that has a place, itself included. The caller frees the array. */
GPtrArray *entry_places(json_t *entry);

/* For a place whose text has moved, so that it now begins at `start`. */
void entry_move_place(json_t *object, Span start);

/* `pkg.Class.push(int)`. The caller frees it. */
char *entry_title(const json_t *entry);

/* The title, with `*` for the number of each anonymous class and lambda, so that it stays the same
 * when code moves. The caller frees it. */
char *entry_key(const json_t *entry);

Verdict entry_verdict(const json_t *entry);

/* Does `name` spell a level (or `none`), or a kind of finding? If so, sets the last argument. */
bool entry_parse_level(const char *name, Guarantee *level);
bool entry_parse_kind(const char *name, FindingKind *kind);

FindingKind entry_kind_of(const json_t *finding);

/* The finding that says why the guarantee is no higher, or is unknown; or NULL. */
json_t *entry_cause(const json_t *entry);

/* What the finding does to the exit status. On a method that promises nothing, one that means
 * `unknown` does nothing, and so gives VERDICT_PROVED. */
Verdict entry_weight_of(const json_t *entry, const json_t *finding);

/* The worst weight of its findings. */
Verdict entry_weight(const json_t *entry);

/* Takes over `finding`, and makes the verdict as bad as that demands. */
void entry_add_finding(json_t *entry, json_t *finding);

/* Moves to `suppressed` each finding that has weight and for which `excuse` gives a reason. The
 * method is then `unknown` at best. `source` says where reasons come from. */
typedef const char *Excuse(void *context, FindingKind kind);
void entry_suppress(json_t *entry, const char *source, Excuse *excuse, void *context);

/* Marks each suspect for which `excuse` gives a reason. */
void entry_excuse_suspects(json_t *entry, const char *source, Excuse *excuse, void *context);

/* Makes each suspect that is not excused a finding. */
void entry_fail_on_suspects(json_t *entry);
