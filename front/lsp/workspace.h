/* workspace.h: the folders that the editor has open. Each may be a project with its own settings.
 */
#pragma once

#include <glib.h>
#include <jansson.h>

typedef struct Workspace Workspace;

/* From the parameters of `initialize`: its `workspaceFolders`, or else its `rootUri`. */
Workspace *workspace_new(const json_t *parameters);

/* Takes NULL too. */
void workspace_free(Workspace *workspace);

/* `event` has the lists `added` and `removed`. */
void workspace_change(Workspace *workspace, const json_t *event);

/* The innermost folder that holds the file at `path`, or else the first. NULL if there is none. */
const char *workspace_folder_of(const Workspace *workspace, const char *path);
