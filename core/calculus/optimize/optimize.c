#include "core/calculus/optimize/optimize.h"

#include "core/calculus/optimize/passes.h"
#include "core/calculus/well_formed.h"

#ifdef NDEBUG
enum { CHECKS_EACH_PASS = false };
#else
enum { CHECKS_EACH_PASS = true };
#endif

/* Dropping a branch leaves temporaries with one assignment, and resolving raises leaves handlers
 * unreachable, so those passes come twice. */
static const struct {
  const char *name;
  const Expr *(*run)(const Pass *pass, const Expr *body);
} PASSES[] = {
    {"folding constants", pass_fold_constants},
    {"dropping unreachable code", pass_drop_unreachable},
    {"folding what was left", pass_fold_constants},
    {"resolving raises", pass_resolve_raises},
    {"dropping resolved handlers", pass_drop_unreachable},
    {"fusing handlers", pass_fuse_handlers},
};

void optimize_method(Arena *arena, Method *method) {
  if (!method->body)
    return;
  Pass pass = {arena, arena_new(), method};
  bool is_checked = CHECKS_EACH_PASS && !well_formed_check(pass.scratch, method);
  for (size_t index = 0; index < G_N_ELEMENTS(PASSES); index++) {
    const Expr *before = method->body;
    method->body = PASSES[index].run(&pass, before);
    const char *violation =
        is_checked && method->body != before ? well_formed_check(pass.scratch, method) : NULL;
    if (violation)
      g_error("%s broke %s.%s: %s", PASSES[index].name, method->owner->name, method->name,
              violation);
  }
  arena_free(pass.scratch);
}

/* Bytecode is left as it is: its compiler has folded its constants, and its handlers nest so deeply
 * that the passes would cost more than they save. */
void optimize_program(Program *program) {
  LIST_EACH (class, program->classes) {
    LIST_EACH (method, class->methods) {
      if (method->origin != ORIGIN_CLASS_FILE)
        optimize_method(program->arena, (Method *)method);
    }
  }
}
