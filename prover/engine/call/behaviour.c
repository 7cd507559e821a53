#include "prover/engine/call/behaviour.h"

bool touches_cover(TouchList touches, Touch wanted) {
  LIST_EACH (touch, touches) {
    if (!touch.field || (touch.field == wanted.field &&
                         (touch.parameter < 0 || touch.parameter == wanted.parameter)))
      return true;
  }
  return false;
}
