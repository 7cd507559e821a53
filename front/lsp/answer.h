/* answer.h: what the editor shows of a report. Each function returns a new value. */
#pragma once

#include "front/lsp/job.h"

/* An array of Diagnostic. */
json_t *answer_diagnostics(const Document *document, AnalysisReport report);

/* An array of CodeLens: one for each method, with its guarantee. */
json_t *answer_lenses(const Document *document);

/* The Hover of the method whose name is at `position`, or null. */
json_t *answer_hover(const Document *document, const json_t *position);
