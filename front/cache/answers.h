/* answers.h: asks again what a proof has asked of the program, and gives the answer as a support.
 */
#pragma once

#include "front/cache/encoding.h"

/* For any dependency but a value of inference, or a record. */
Support answer_of(Encodings *encodings, Dependency dependency);
