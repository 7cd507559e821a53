#include "front/lsp/workspace.h"

#include "front/report/entry.h"

struct Workspace {
  GPtrArray *folders; /* absolute paths, each with a separator at its end */
};

/* NULL unless `uri` names a local path. */
static char *folder_at(const char *uri) {
  g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  return path ? g_build_filename(path, G_DIR_SEPARATOR_S, NULL) : NULL;
}

static void add_folder(Workspace *workspace, const char *uri) {
  g_autofree char *folder = folder_at(uri);
  if (folder && g_file_test(folder, G_FILE_TEST_IS_DIR))
    g_ptr_array_add(workspace->folders, g_steal_pointer(&folder));
  else if (folder)
    fprintf(stderr, "surety: warning: the workspace's %s is not a folder\n", folder);
}

static void remove_folder(Workspace *workspace, const char *uri) {
  g_autofree char *folder = folder_at(uri);
  guint at = 0;
  if (folder && g_ptr_array_find_with_equal_func(workspace->folders, folder, g_str_equal, &at))
    g_ptr_array_remove_index(workspace->folders, at);
}

Workspace *workspace_new(const json_t *parameters) {
  Workspace *workspace = g_new(Workspace, 1);
  workspace->folders = g_ptr_array_new_with_free_func(g_free);
  JSON_EACH (folder, entry_list(parameters, "workspaceFolders"))
    add_folder(workspace, entry_text(folder, "uri"));
  if (workspace->folders->len == 0)
    add_folder(workspace, entry_text(parameters, "rootUri"));
  return workspace;
}

void workspace_free(Workspace *workspace) {
  if (workspace)
    g_ptr_array_unref(workspace->folders);
  g_free(workspace);
}

void workspace_change(Workspace *workspace, const json_t *event) {
  JSON_EACH (folder, entry_list(event, "removed"))
    remove_folder(workspace, entry_text(folder, "uri"));
  JSON_EACH (folder, entry_list(event, "added"))
    add_folder(workspace, entry_text(folder, "uri"));
}

const char *workspace_folder_of(const Workspace *workspace, const char *path) {
  const char *innermost = NULL;
  for (guint at = 0; at < workspace->folders->len; at++) {
    const char *folder = workspace->folders->pdata[at];
    if (g_str_has_prefix(path, folder) && (!innermost || strlen(folder) > strlen(innermost)))
      innermost = folder;
  }
  return innermost || workspace->folders->len == 0 ? innermost : workspace->folders->pdata[0];
}
