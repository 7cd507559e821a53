/* path_state.h: one path through a method, as the search for faults sees it.
 *
 * The search under-approximates, as incorrectness logic does: a state stands for executions that
 * can happen, states are never joined, and any of them may be dropped. Each unknown reference is
 * taken to be an object of its own. A PathState is a small value whose parts are immutable. */
#pragma once

#include "prover/analysis/resource_step.h"
#include "prover/engine/result.h"
#include "prover/engine/state/store.h"
#include "prover/engine/verifier.h"

typedef struct Effects Effects;

typedef struct Object {
  const Term *term;
  const Class *class; /* NULL for an array */
  uint32_t number;    /* in the order of first sight */
  bool is_exact;      /* it is of no subclass */
  bool is_new;        /* the path has allocated it */
  bool is_entry;      /* a parameter, or what a field held on entry */
  bool is_element;    /* of an array or of one of the JDK's collections */
  bool is_in_memory;  /* a stream with no device behind it */
  bool is_literal;
  bool is_from_library;
  const struct Object *source; /* what it was read from or asked of, or NULL */
  const Field *field;          /* of `source`, or NULL */
  const Variable *parameter;   /* or NULL */
} Object;

typedef enum {
  EVENT_WRITE,   /* `object.key := value`; the key is a field or an index */
  EVENT_HAVOC,   /* code with the effects `key` has been passed over */
  EVENT_OPAQUE,  /* the constructor of `object` has been passed over */
  EVENT_WRAP,    /* closing `object` closes `value`, or may */
  EVENT_HOLD,    /* `object` leads to `value`, and does not close it */
  EVENT_GIVE,    /* code that is not followed may have kept or closed `object` */
  EVENT_RELEASE, /* `object` has been closed, or may have been */
  EVENT_ANSWER,  /* the query `key` on `arguments` has given `value` */
} EventKind;

/* The heap is a log of these, newest first. */
typedef struct Event {
  EventKind kind;
  const Object *object;
  const void *key;
  const Term *value;
  TermList arguments;
  uint64_t context;        /* of an answer: tells one place of call from another */
  bool is_cell;            /* of a write: the key is a Field */
  bool is_in_handler;      /* of a write */
  bool is_in_callee;       /* likewise */
  bool is_sure;            /* of a wrap or a release; any other only counts as a doubt */
  Span site;               /* in the method under search */
  const struct Step *step; /* of a write: the latest step before it */
  const struct Event *earlier;
} Event;

typedef enum { STATUS_OPEN, STATUS_RELEASED, STATUS_GIVEN_AWAY } ResourceStatus;

/* A resource that the path has acquired. */
typedef struct Acquisition {
  ResourceKind kind;
  ResourceStatus status;
  const Object *object;
  const Object *parent; /* whose `close()` releases it too, or NULL */
  const Expr *lender; /* the call that may only lend it: then it is ours if the method closes it */
  bool is_several;    /* of permits: there may be more than one */
  bool is_declared;   /* an annotation makes this parameter the method's to close */
  Span site;
  Span release_site;
  const struct Step *step; /* the latest before it */
} Acquisition;

typedef LIST(Acquisition) AcquisitionList;

/* What a reader needs to follow the path, newest first. */
typedef struct Step {
  Span span;
  const char *text;
  bool is_acquisition; /* so it concerns only a finding about that resource */
  const struct Step *earlier;
} Step;

/* The latest exception on a path. */
typedef struct Throw {
  Span site;              /* in the method under search; zeroed if there has been none */
  const Object *released; /* the object whose `close()` threw it, or NULL */
  bool is_by_call;        /* else by a `throw` statement */
  bool is_by_callback;    /* it is unchecked, and nothing declares it */
} Throw;

typedef struct PathState {
  const Path *facts;
  const Store *store;
  const Event *log;
  AcquisitionList acquired;
  const Step *trail;
  Flow flow;
  const Term *value;
  Span flow_site;
  Throw thrown;
  Throw broken_loop;        /* the `close()` whose exception ended a loop over things to close */
  const Object *found_null; /* by the latest branch */
  uint32_t change_count;    /* of writes to old objects */
  uint32_t release_count;
  bool has_branched; /* on a condition of the source that could go either way */
  bool is_blind;     /* a handler has passed over code that may have cleaned up */
} PathState;

typedef LIST(PathState) PathStateList;

/* Is it a parameter other than `this`, or has it been reached through one? */
bool object_comes_from_parameter(const Object *object);

/* The context of one search. */
typedef struct Search {
  Analysis *analysis;
  const Program *program;
  const Method *method;
  Arena *arena;
  TermTable *terms;
  Solver *solver;
  GHashTable *objects; /* by term */
  GHashTable *memo;
  const Object *self;    /* NULL in a static method */
  const Object *statics; /* holds the static fields */
  LIST(const Object *) parameters;
  Field cells[TYPE_REFERENCE + 1]; /* see cell.h */
  uint32_t object_count;
  uint64_t steps;
  uint64_t step_limit;
  PathStateList masked; /* in which a handler's clean-up has replaced what it would rethrow */
} Search;

Search *search_new(Verifier *verifier, const Method *method);
void search_free(Search *search);

/* An object that is surely not null if `is_definite`. */
Object *search_add_object(Search *search, Type type, bool is_definite);

/* A native block. */
Object *search_add_block(Search *search);

/* NULL for null, and for a value that is neither a reference nor an address near a block. */
const Object *search_object(const Search *search, const Term *value);

/* A value of which only `type` is known; NULL for void. `source` may be NULL. */
const Term *search_unknown(Search *search, Type type, const Object *source);

typedef enum {
  KNOWN_FIELD_VALUE,
  KNOWN_ELEMENT_VALUE,
  KNOWN_ARRAY_LENGTH,
  KNOWN_INSTANCE_TEST,
  KNOWN_OPAQUE_VALUE,
  KNOWN_LITERAL,
  KNOWN_BODY_SIZE,
} KnownKind;

/* What the search remembers under `key`, at first NULL. */
const Term **search_memo(Search *search, MemoKey key);

/* False if the path is plainly at odds with `fact`. */
bool path_state_assume(Search *search, PathState *state, const Term *fact);

/* Does the solver have a model of the path and `fact`? */
bool path_state_admits(Search *search, PathState state, const Term *fact);

__attribute__((format(printf, 4, 5))) Step *path_state_note(Search *search, PathState *state,
                                                            Span span, const char *format, ...);

void path_state_log(Search *search, PathState *state, Event event);

/* The latest event of that kind on `object`, or NULL. */
const Event *path_state_find(PathState state, EventKind kind, const Object *object);

const Term *path_state_read(Search *search, PathState state, const Object *holder,
                            const Field *field);
const Term *path_state_load(Search *search, PathState state, const Object *array, const Term *index,
                            Type type);

/* `write` is an EVENT_WRITE. What an old object is given has been handed on. */
void path_state_write(Search *search, PathState *state, Event write);

/* Keeps a few states of each sort among those from `first` on. */
void path_states_prune(Search *search, PathStateList *states, uint32_t first);
