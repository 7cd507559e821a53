/* effects.h: what a call may do, read off the code with no regard to paths.
 *
 * The bodies of all overrides count. Of a library method with a contract, and of any
 * method with no body, only the contract does. A wide call (dispatch.h) may do anything. The
 * methods of a callback count for a body that makes or declares it, and passes it on. */
#pragma once

#include "prover/analysis/analysis.h"

typedef struct Effects {
  FieldList reads;  /* unless `reads_anything` */
  FieldList writes; /* unless `writes_anything` */
  bool reads_anything;
  bool writes_anything;
  bool allocates; /* anything but an exception */
  bool makes_exceptions;
  bool has_obligations;   /* it reaches a user's contract, or a body with no translation */
  bool touches_resources; /* it may acquire or release one */
  bool may_diverge;       /* by a loop or a recursion with no `decreases`, or in unknown code */
} Effects;

/* Of a virtual call of `method`, and so of a direct one too. */
const Effects *effects_of(Analysis *analysis, const Method *method);

/* Of a direct call. Methods that may call each other share one value. */
const Effects *effects_of_body(Analysis *analysis, const Method *method);

/* Given that `caller` calls `callee`, may that lead back to `caller`? */
bool effects_lead_back(Analysis *analysis, const Method *caller, const Method *callee);

/* Where a callee stands to a method in the call graph. Going from each method to one below it
 * comes to an end within ORDER_MAX_HEIGHT steps. */
typedef enum {
  ORDER_NONE,
  ORDER_BELOW,
  ORDER_PEER, /* they may call each other, in a group of at most ORDER_MAX_PEERS */
} CallOrder;

enum { ORDER_MAX_HEIGHT = 64, ORDER_MAX_PEERS = 8 };

CallOrder effects_order(Analysis *analysis, const Method *caller, const Method *callee);

/* May a call of `method` return an object that it has allocated? */
bool effects_may_return_fresh(Analysis *analysis, const Method *method);

/* May code that is seen, and that runs during the call, read `field`? */
bool effects_may_read(const Effects *effects, const Field *field);

/* Likewise, may it assign `field` in an object that existed before the call? */
bool effects_may_write(const Effects *effects, const Field *field);
