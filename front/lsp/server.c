#include "front/lsp/server.h"

#include "front/lsp/answer.h"
#include "front/lsp/channel.h"
#include "front/lsp/workspace.h"

#include <errno.h>
#include <glib-unix.h>

typedef enum { STAGE_NEW, STAGE_SERVING, STAGE_SHUT_DOWN } Stage;

typedef struct Server {
  const char *version;
  NameList options;
  GMainLoop *loop;
  GString *received;
  Stage stage;
  bool has_bad_header;
  bool refreshes_lenses; /* the client can be told to ask for them again */
  Workspace *workspace;  /* NULL until the session begins */
  GPtrArray *documents;  /* the one that was opened or saved last is last */
  ProofJob *analysis;    /* the one under way, or NULL */
  Document *analysed;    /* its document */
  json_t *waiting;       /* the requests whose document has no report yet */
} Server;

static json_t *parameter(const json_t *message, const char *key) {
  return json_object_get(json_object_get(message, "params"), key);
}

static const char *uri_of(const json_t *message) {
  return json_string_value(json_object_get(parameter(message, "textDocument"), "uri"));
}

static bool is_method(const json_t *message, const char *method) {
  return g_strcmp0(json_string_value(json_object_get(message, "method")), method) == 0;
}

static Document *document_of(const Server *server, const json_t *message) {
  for (guint at = 0; at < server->documents->len; at++) {
    Document *document = server->documents->pdata[at];
    if (g_strcmp0(document->uri, uri_of(message)) == 0)
      return document;
  }
  return NULL;
}

static void publish(const Document *document, json_t *diagnostics) {
  channel_notify("textDocument/publishDiagnostics",
                 json_pack("{ssso}", "uri", document->uri, "diagnostics", diagnostics));
}

/* Requests that need a report */

static json_t *answer(const Document *document, const json_t *request) {
  if (!document)
    return json_null();
  return is_method(request, "textDocument/hover")
             ? answer_hover(document, parameter(request, "position"))
             : answer_lenses(document);
}

static void answer_waiting(Server *server) {
  for (size_t at = 0; at < json_array_size(server->waiting);) {
    const json_t *request = json_array_get(server->waiting, at);
    const Document *document = document_of(server, request);
    if (document && !document->methods) {
      at++;
      continue;
    }
    channel_reply(json_object_get(request, "id"), answer(document, request));
    json_array_remove(server->waiting, at);
  }
}

static void cancel_request(Server *server, const json_t *id) {
  for (size_t at = 0; at < json_array_size(server->waiting); at++) {
    json_t *waiting_id = json_object_get(json_array_get(server->waiting, at), "id");
    if (json_equal(waiting_id, id)) {
      channel_refuse(waiting_id, ERROR_CANCELLED, "the request was cancelled");
      json_array_remove(server->waiting, at);
      return;
    }
  }
}

/* Analyses */

static void stop_analysis(Server *server) {
  g_clear_pointer(&server->analysis, job_free);
  server->analysed = NULL;
}

static void catch_up(Server *server);

static void on_report(void *context, AnalysisReport report) {
  Server *server = context;
  Document *document = server->analysed;
  document->methods = json_incref(report.methods);
  publish(document, answer_diagnostics(document, report));
  if (server->refreshes_lenses)
    channel_request("workspace/codeLens/refresh");
  stop_analysis(server);
  catch_up(server);
}

/* Answers what can be answered, and starts on the next document that has no report. */
static void catch_up(Server *server) {
  answer_waiting(server);
  for (guint at = server->documents->len; at > 0 && !server->analysis; at--) {
    Document *document = server->documents->pdata[at - 1];
    if (document->methods)
      continue;
    server->analysed = document;
    server->analysis = job_start(document, workspace_folder_of(server->workspace, document->path),
                                 server->options, on_report, server);
  }
}

/* Documents */

static void close_document(Server *server, Document *document) {
  if (server->analysed == document)
    stop_analysis(server);
  g_ptr_array_remove(server->documents, document);
  document_free(document);
}

static void close_all(Server *server) {
  while (server->documents->len > 0)
    close_document(server, server->documents->pdata[0]);
}

static void open_document(Server *server, const json_t *message) {
  Document *document =
      document_new(uri_of(message), json_object_get(parameter(message, "textDocument"), "text"));
  if (document)
    g_ptr_array_add(server->documents, document);
}

static void forget_reports(Server *server) {
  stop_analysis(server);
  for (guint at = 0; at < server->documents->len; at++)
    g_clear_pointer(&((Document *)server->documents->pdata[at])->methods, json_decref);
}

/* Every other document may call the one that is saved. */
static void save_document(Server *server, Document *document, const json_t *text) {
  forget_reports(server);
  document_change(document, text);
  document_save(document);
  g_ptr_array_remove(server->documents, document);
  g_ptr_array_add(server->documents, document);
}

static void take_notification(Server *server, const json_t *message) {
  Document *document = document_of(server, message);
  if (is_method(message, "$/cancelRequest")) {
    cancel_request(server, parameter(message, "id"));
  } else if (is_method(message, "workspace/didChangeWorkspaceFolders")) {
    workspace_change(server->workspace, parameter(message, "event"));
    forget_reports(server);
  } else if (is_method(message, "textDocument/didOpen") && uri_of(message)) {
    if (document)
      close_document(server, document);
    open_document(server, message);
  } else if (document && is_method(message, "textDocument/didChange")) {
    const json_t *changes = parameter(message, "contentChanges");
    const json_t *last = json_array_get(changes, json_array_size(changes) - 1);
    document_change(document, json_object_get(last, "text"));
  } else if (document && is_method(message, "textDocument/didSave")) {
    save_document(server, document, parameter(message, "text"));
  } else if (document && is_method(message, "textDocument/didClose")) {
    publish(document, json_array());
    close_document(server, document);
  }
}

/* The session */

static json_t *initialise(Server *server, const json_t *request) {
  enum { SYNC_FULL_TEXT = 1 };
  server->stage = STAGE_SERVING;
  server->workspace = workspace_new(json_object_get(request, "params"));
  const json_t *workspace = json_object_get(parameter(request, "capabilities"), "workspace");
  server->refreshes_lenses =
      json_is_true(json_object_get(json_object_get(workspace, "codeLens"), "refreshSupport"));
  json_t *synchronisation = json_pack("{sbsis{sb}}", "openClose", true, "change", SYNC_FULL_TEXT,
                                      "save", "includeText", true);
  json_t *folders =
      json_pack("{s{sbsb}}", "workspaceFolders", "supported", true, "changeNotifications", true);
  return json_pack("{s{sosbs{sb}so}s{ssss}}", "capabilities", "textDocumentSync", synchronisation,
                   "hoverProvider", true, "codeLensProvider", "resolveProvider", false, "workspace",
                   folders, "serverInfo", "name", "surety", "version", server->version);
}

static void take_request(Server *server, json_t *request, json_t *id) {
  if (server->stage == STAGE_NEW && is_method(request, "initialize")) {
    channel_reply(id, initialise(server, request));
  } else if (server->stage == STAGE_NEW) {
    channel_refuse(id, ERROR_NOT_INITIALISED, "`initialize` must come first");
  } else if (server->stage == STAGE_SHUT_DOWN || is_method(request, "initialize")) {
    channel_refuse(id, ERROR_INVALID_REQUEST, "it is too late for this request");
  } else if (is_method(request, "shutdown")) {
    server->stage = STAGE_SHUT_DOWN;
    close_all(server);
    answer_waiting(server);
    channel_reply(id, json_null());
  } else if (is_method(request, "textDocument/hover") ||
             is_method(request, "textDocument/codeLens")) {
    json_array_append(server->waiting, request);
  } else {
    channel_refuse(id, ERROR_UNKNOWN_METHOD, "Surety does not answer this request");
  }
}

static void take_message(Server *server, json_t *message) {
  json_t *id = json_object_get(message, "id");
  if (!json_is_object(message))
    channel_refuse(json_null(), message ? ERROR_INVALID_REQUEST : ERROR_NOT_JSON,
                   "the message is not a JSON object");
  else if (is_method(message, "exit"))
    g_main_loop_quit(server->loop);
  else if (id && json_object_get(message, "method"))
    take_request(server, message, id);
  else if (server->stage == STAGE_SERVING)
    take_notification(server, message);
  catch_up(server);
}

static gboolean on_input(int descriptor, G_GNUC_UNUSED GIOCondition condition, void *context) {
  Server *server = context;
  char bytes[BUFSIZ];
  ssize_t count = read(descriptor, bytes, sizeof bytes);
  if (count < 0 && (errno == EINTR || errno == EAGAIN))
    return G_SOURCE_CONTINUE;
  g_string_append_len(server->received, bytes, MAX(count, 0));
  Frame frame = FRAME_TAKEN;
  while (frame == FRAME_TAKEN && g_main_loop_is_running(server->loop)) {
    json_t *message = NULL;
    frame = channel_take(server->received, &message);
    if (frame == FRAME_TAKEN)
      take_message(server, message);
    json_decref(message);
  }
  server->has_bad_header = frame == FRAME_BROKEN;
  if (count <= 0 || server->has_bad_header)
    g_main_loop_quit(server->loop);
  return G_SOURCE_CONTINUE;
}

static gboolean on_signal(void *loop) {
  g_main_loop_quit(loop);
  return G_SOURCE_CONTINUE;
}

ServerEnd server_run(const char *version, NameList options) {
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
  g_autoptr(GString) received = g_string_new(NULL);
  g_autoptr(GPtrArray) documents = g_ptr_array_new();
  Server server = {
      version, options, loop, received, .documents = documents, .waiting = json_array()};
  /* However the session ends, the copy of a document is removed. */
  signal(SIGPIPE, SIG_IGN);
  guint sources[] = {g_unix_fd_add(STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR, on_input, &server),
                     g_unix_signal_add(SIGTERM, on_signal, loop),
                     g_unix_signal_add(SIGINT, on_signal, loop)};
  g_main_loop_run(loop);
  close_all(&server);
  for (size_t at = 0; at < G_N_ELEMENTS(sources); at++)
    g_source_remove(sources[at]);
  json_decref(server.waiting);
  workspace_free(server.workspace);
  if (server.has_bad_header)
    return SERVER_BAD_HEADER;
  return server.stage == STAGE_SHUT_DOWN ? SERVER_SHUT_DOWN : SERVER_ABANDONED;
}
