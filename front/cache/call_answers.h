/* call_answers.h: what the analyses say of calls, as part of a support. */
#pragma once

#include "front/cache/encoding.h"

void encode_effects(Encoder *encoder, const Effects *effects);
void encode_targets(Encoder *encoder, const Targets *targets);
void encode_target_list(Encoder *encoder, TargetList targets);
void encode_method_set(Encoder *encoder, NumberSet methods);

/* The overrides that the library may run on an object of `class`. */
void encode_overrides(Encoder *encoder, const Class *class);

/* The targets, callbacks, effects and type flow of each call in the body of `method`. */
void encode_calls(Encoder *encoder, const Method *method);
