/* scenario.h: what a client does to reach a violation, with every value filled in. */
#pragma once

#include "core/machine/unsafe/operation.h"

typedef struct Item {
  int64_t index;
  Constant value;
} Item;

typedef enum {
  THING_RESULT,   /* an object or an address that a call gives */
  THING_ARRAY,    /* the client's, with zeroes but for `items` */
  THING_PLAIN,    /* `new Object()` */
  THING_STAND_IN, /* the client's implementation of `type` */
} ThingKind;

/* Something that the client holds in a variable. */
typedef struct Thing {
  ThingKind kind;
  uint32_t number;
  Type type;
  bool is_subclassed; /* its class is the client's, and has the scenario's answers */
  int64_t length;
  LIST(Item) items;
} Thing;

typedef struct Datum {
  const Thing *thing; /* NULL for a constant, or null */
  Constant constant;
} Datum;

typedef enum {
  MOVE_CALL,   /* `method` on the operands, of which a constructor's first is its `result` */
  MOVE_ASSIGN, /* `field`: object, unless it is static, and value */
  MOVE_STORE,  /* array, index, value */
} MoveKind;

typedef struct Move {
  MoveKind kind;
  const Method *method;
  const Field *field;
  LIST(Datum) operands;
  const Thing *result; /* or NULL */
  bool throws;
  uint64_t failing; /* bit k: its native allocation number k fails */
} Move;

typedef LIST(Move *) MoveList;

typedef enum { REPLY_INHERITED, REPLY_RETURN, REPLY_THROW } ReplyKind;

/* What one call of a method of a subclassed thing does. */
typedef struct Reply {
  const Thing *receiver;
  const Method *method;
  MoveList moves; /* these come first */
  ReplyKind kind;
  Datum value;
} Reply;

typedef struct AuditScenario {
  LIST(Thing *) things;
  MoveList moves;
  LIST(Reply *) replies; /* in the order of the calls */
  UnsafeLayout layout;
  bool is_exact; /* it rests on no rough step */
  bool is_small; /* it has no extreme number, and so hardly rests on an overflow */
  bool is_large; /* it needs more memory than a replay has */
} AuditScenario;

enum { SCENARIO_MOST_BYTES = 1 << 26 };
