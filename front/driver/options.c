#include "front/driver/options.h"

Digest options_digest(const Options *options) {
  VerifyOptions verify = options->verify;
  double work_factor = verify.work_factor > 0 ? verify.work_factor : 1;
  Hasher hasher;
  hasher_start(&hasher);
  HASHER_ADD(&hasher, options->command, verify.may_run_out_of_memory, verify.has_exact_integers,
             verify.is_non_null_default, verify.is_world_closed, verify.wants_annotations,
             verify.infers_invariants, options->html_folder != NULL,
             options->witness_folder != NULL);
  hasher_add_bytes(&hasher, &work_factor, sizeof work_factor);
  HASHER_ADD(&hasher, options->threads, options->calls);
  LIST_EACH (maker, options->makers)
    hasher_add_text(&hasher, maker);
  return hasher_finish(&hasher);
}

void options_free(Options *options) {
  selection_free(options->selection);
  selection_free(options->acquirers);
  selection_free(options->releasers);
  LIST_EACH (requirement, options->requirements)
    selection_free(requirement.methods);
  LIST_EACH (suppression, options->suppressions)
    selection_free(suppression->methods);
}
