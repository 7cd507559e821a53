/* prove.h: all that is done for one protocol. */
#pragma once

#include "prover/protocol/infer/inference.h"

typedef struct ProtocolOptions {
  bool adds_lemmas;
  double work_factor;
  double seconds;             /* of processor time; 0 for no limit */
  ActivityListener *listener; /* or NULL */
  void *listener_context;
} ProtocolOptions;

typedef enum { VACUITY_NONE, VACUITY_AXIOMS, VACUITY_START } Vacuity;

/* An action that no explored run has taken. */
typedef struct IdleAction {
  const Action *action;
  bool is_impossible; /* it is proved that no run does */
} IdleAction;

typedef struct ProtocolResult {
  Vacuity vacuity; /* what has no model; if something has none, `inferred` means nothing */
  Inferred inferred;
  LIST(IdleAction) idle_actions;
  uint64_t work;
  bool is_out_of_time;
} ProtocolResult;

/* The result lives in the arena of the protocol's terms. */
ProtocolResult protocol_prove(const Protocol *protocol, ProtocolOptions options);
