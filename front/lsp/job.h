/* job.h: one run of `surety check` on a document, in a process of its own.
 *
 * So the editor shows what the command line would, a run can be dropped at any
 * moment, and nothing that the text does to it can take the server down. */
#pragma once

#include "core/base/name.h"
#include "front/lsp/document.h"

typedef struct ProofJob ProofJob;

/* In both lists, the `file` of a place in the document is absent. Any other is absolute. */
typedef struct AnalysisReport {
  json_t *methods;  /* the entries of the JSON report; none after an input error */
  json_t *messages; /* input errors and warnings: a place or none, `severity` and `message` */
} AnalysisReport;

/* Is called once from the main loop, unless the analysis is freed first. It borrows `report`. */
typedef void AnalysisDone(void *context, AnalysisReport report);

/* Starts on the saved text, with `options` added to the command. It runs in `root`, from where it
 * finds the project's settings; or, if that is NULL, in the server's working directory. */
ProofJob *job_start(const Document *document, const char *root, NameList options,
                    AnalysisDone *done, void *context);

/* Ends the process if it still runs. Takes NULL too. */
void job_free(ProofJob *analysis);
