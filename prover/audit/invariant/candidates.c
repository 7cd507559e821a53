#include "prover/audit/invariant/candidates.h"

#include "core/machine/unsafe/operation.h"
#include "prover/audit/rule/memory_test.h"

enum { MAX_NUMBERS = 9, MAX_CONSTANTS = 8, MAX_SCALES = 4, MAX_GUARDS = 7, MAX_SUMMED = 7 };

typedef LIST(Member) MemberList;
typedef LIST(int64_t) ConstantList;

/* What the templates are filled with, for the objects of a class or for its static fields. */
typedef struct Stock {
  Arena *arena;
  const Surface *surface;
  InvariantClause blank;
  InvariantClauseList *clauses;
  FieldList read;     /* by the code that leads to Unsafe */
  MemberList numbers; /* integers and arrays */
  MemberList blocks;
  MemberList references;
  LIST(Guard) guards;
  ConstantList constants;
  ConstantList scales;
  bool has_products;
  bool has_addresses;
  bool is_unreliable; /* of the formula that is being walked */
} Stock;

/* Reading the code */

static void add_number(Arena *arena, ConstantList *numbers, int64_t number, uint32_t most) {
  LIST_EACH (known, *numbers) {
    if (known == number)
      return;
  }
  if (numbers->count < most)
    LIST_PUSH(arena, numbers, number);
}

static void note_constant(Stock *stock, Operand operand) {
  if (!operand.variable && type_kind_is_integer(operand.constant.kind) &&
      operand.constant.integer > 1 && operand.constant.integer <= INT32_MAX)
    add_number(stock->arena, &stock->constants, operand.constant.integer, MAX_CONSTANTS);
}

static void note_scale(Stock *stock, int64_t scale) {
  enum { LARGEST_RECORD = 4096 };
  if (scale > 1 && scale <= LARGEST_RECORD)
    add_number(stock->arena, &stock->scales, scale, MAX_SCALES);
}

static void note_operation(Stock *stock, const Expr *expr) {
  enum { LARGEST_SHIFT = 6 };
  Operand left = expr->operation.left;
  Operand right = expr->operation.right;
  Operator op = expr->operation.op;
  if (operator_is_unary(op) || !type_kind_is_integer(operand_kind(left)))
    return;
  if (op == OP_MULTIPLY && left.variable && right.variable)
    stock->has_products = true;
  else if (op == OP_MULTIPLY)
    note_scale(stock, (left.variable ? right : left).constant.integer);
  else if (op == OP_SHIFT_LEFT && !right.variable && right.constant.integer >= 0 &&
           right.constant.integer <= LARGEST_SHIFT)
    note_scale(stock, INT64_C(1) << right.constant.integer);
  else if (operator_is_comparison(op) || op == OP_AND || op == OP_REMAINDER)
    note_constant(stock, left.variable ? right : left);
}

/* The sizes of arrays and blocks come first, since there is room for only so many constants. */
static void note_sizes(Stock *stock, const Expr *expr) {
  UnsafeOperation operation;
  if (expr->kind == EXPR_NEW_ARRAY)
    note_constant(stock, expr->operands.items[0]);
  if (expr->kind != EXPR_CALL || !unsafe_describe(expr->call.method, &operation))
    return;
  stock->has_addresses |= !operation.has_base;
  if (operation.action == UNSAFE_ALLOCATE)
    note_constant(stock, expr->call.arguments.items[1]);
  if (operation.action == UNSAFE_ACCESS && operation.kind != TYPE_REFERENCE)
    note_scale(stock, unsafe_width(operation.kind));
}

static void note_uses(Stock *stock, const Expr *expr) {
  if (expr->kind == EXPR_READ) {
    field_list_add(stock->arena, &stock->read, expr->field.field);
  } else if (expr->kind == EXPR_OPERATION) {
    note_operation(stock, expr);
  } else if (expr->kind == EXPR_WRITE) {
    note_constant(stock, expr->field.value);
  } else if (expr->kind == EXPR_CALL && origin_is_source(expr->call.method->origin)) {
    LIST_EACH (argument, expr->call.arguments)
      note_constant(stock, argument);
  }
}

/* The methods of the class, of those above it, around it and within it, and what they call. */
static MethodList code_of(const Stock *stock, const Class *class, const Program *program) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  MethodList methods = {0};
  LIST_EACH (other, program->classes) {
    if (other->origin != ORIGIN_GIVEN ||
        (other->name_span.source != class->name_span.source && !class_is_subtype(class, other)))
      continue;
    bool is_kin = class_is_subtype(class, other) || other == class->host ||
                  g_str_has_prefix(other->binary_name, class->binary_name) ||
                  g_str_has_prefix(class->binary_name, other->binary_name);
    LIST_EACH (method, other->methods) {
      MethodList callees =
          is_kin ? surface_callees(stock->surface, stock->arena, method) : (MethodList){0};
      LIST_EACH (callee, callees) {
        if (g_hash_table_add(seen, (void *)callee))
          LIST_PUSH(stock->arena, &methods, callee);
      }
    }
  }
  return methods;
}

static void read_code(Stock *stock, MethodList methods) {
  LIST_EACH (method, methods) {
    ExprList code = surface_code(stock->surface, method);
    LIST_EACH (expr, code)
      note_sizes(stock, expr);
  }
  LIST_EACH (method, methods) {
    ExprList code = surface_code(stock->surface, method);
    LIST_EACH (expr, code)
      note_uses(stock, expr);
  }
}

/* Members */

static bool is_usable(const Stock *stock, const Field *field) {
  return !field->constant && !field->is_ghost && !field->is_model &&
         field->owner->origin == ORIGIN_GIVEN &&
         !surface_field_is(stock->surface, field, FIELD_OPEN) &&
         (field_list_has(stock->read, field) || field->access != ACCESS_PRIVATE);
}

static bool is_number(const Field *field) {
  return type_kind_is_integer(field->type.kind) || field->type.dimensions > 0;
}

static void add_guard(Stock *stock, const Field *field, bool is_negated) {
  if (stock->guards.count < MAX_GUARDS)
    LIST_PUSH(stock->arena, &stock->guards, (Guard){.field = field, .is_negated = is_negated});
}

static void add_member(Stock *stock, const Field *field) {
  Member member = {.field = field};
  bool is_mutable = surface_field_is(stock->surface, field, FIELD_MUTABLE);
  if (surface_field_is(stock->surface, field, FIELD_BLOCK)) {
    LIST_PUSH(stock->arena, &stock->blocks, member);
    add_guard(stock, field, false);
  } else if (is_number(field) && stock->numbers.count < MAX_NUMBERS) {
    LIST_PUSH(stock->arena, &stock->numbers, member);
  }
  if (field->type.kind == TYPE_REFERENCE)
    LIST_PUSH(stock->arena, &stock->references, member);
  if (field->type.kind == TYPE_BOOLEAN) {
    add_guard(stock, field, false);
    add_guard(stock, field, true);
  } else if (field->type.kind == TYPE_REFERENCE && is_mutable) {
    add_guard(stock, field, false);
  }
}

/* A view, or an iterator, keeps within the bounds of the object that it was made for. */
static void add_members_behind(Stock *stock, const Field *via) {
  const Class *class = via->type.class;
  if (via->type.dimensions > 0 || class->origin != ORIGIN_GIVEN || class == stock->blank.class ||
      surface_field_is(stock->surface, via, FIELD_MUTABLE))
    return;
  LIST_EACH (field, class->fields) {
    if (!field->is_static && is_number(field) && is_usable(stock, field) &&
        !surface_field_is(stock->surface, field, FIELD_BLOCK) && stock->numbers.count < MAX_NUMBERS)
      LIST_PUSH(stock->arena, &stock->numbers, (Member){.via = via, .field = field});
  }
}

static void gather_members(Stock *stock) {
  bool is_static = stock->blank.is_static;
  LIST_PUSH(stock->arena, &stock->guards, (Guard){0});
  for (const Class *class = stock->blank.class; class;
       class = is_static ? NULL : class->superclass) {
    LIST_EACH (field, class->fields) {
      bool is_handle = field->type.class && class_is_unsafe(field->type.class);
      /* Such a number is mostly an offset, whose value comes from the layout. */
      bool is_settled = field->is_static && field->is_final && field->type.kind != TYPE_REFERENCE &&
                        !surface_field_is(stock->surface, field, FIELD_BLOCK);
      if (field->is_static == is_static && is_usable(stock, field) && !is_handle && !is_settled)
        add_member(stock, field);
    }
  }
  if (stock->numbers.count > 0)
    LIST_EACH (reference, stock->references)
      add_members_behind(stock, reference.field);
  /* A count of references, or a state, can say whether a block is live. */
  LIST_EACH (number, stock->numbers) {
    if (stock->blocks.count > 0 && !number.via && number.field->type.kind == TYPE_INT &&
        surface_field_is(stock->surface, number.field, FIELD_MUTABLE))
      add_guard(stock, number.field, false);
  }
}

/* Templates */

static Amount times(int64_t scale, Member member) {
  return (Amount){.scale = scale, .first = member};
}

static Amount plus(Amount amount, int64_t constant) {
  amount.constant += constant;
  return amount;
}

static Amount combined(Member first, int64_t sign, Member second) {
  return (Amount){.scale = 1, .first = first, .second_scale = sign, .second = second};
}

static void add(Stock *stock, InvariantClause clause) {
  clause.number = stock->clauses->count;
  clause.class = stock->blank.class;
  clause.is_static = stock->blank.is_static;
  LIST_PUSH(stock->arena, stock->clauses, clause);
}

static void add_order(Stock *stock, Amount left, Amount right) {
  add(stock, (InvariantClause){.kind = CLAUSE_AT_MOST, .left = left, .right = right});
}

static bool is_array(Member member) {
  return member.field->type.dimensions > 0;
}

static bool is_long(Member member) {
  return member.field->type.kind == TYPE_LONG;
}

static void add_bounds(Stock *stock, Member number) {
  Amount value = times(1, number);
  for (int64_t least = is_array(number) ? 1 : -1; least <= 1; least++)
    add_order(stock, (Amount){.constant = least}, value);
  LIST_EACH (constant, stock->constants) {
    add_order(stock, (Amount){.constant = constant}, value);
    add_order(stock, value, (Amount){.constant = constant});
    add_order(stock, value, (Amount){.constant = constant - 1});
  }
  LIST_EACH (scale, stock->scales) {
    if (scale > 1)
      add(stock,
          (InvariantClause){.kind = CLAUSE_MULTIPLE, .left = value, .right = {.constant = scale}});
  }
}

/* `offset` may be one for Unsafe, which counts from the start of `array` itself. */
static void add_offset_bounds(Stock *stock, Member offset, Member array) {
  TypeKind element = type_element(array.field->type).kind;
  if (element == TYPE_REFERENCE)
    return;
  Amount end = {.scale = unsafe_width(element), .first = array, .array_base = element};
  add_order(stock, (Amount){.array_base = element}, times(1, offset));
  add_order(stock, times(1, offset), end);
  LIST_EACH (length, stock->numbers) {
    if (!is_array(length) && length.field != offset.field)
      add_order(stock, combined(offset, 1, length), end);
  }
}

static void add_relations(Stock *stock, uint32_t position) {
  Member number = stock->numbers.items[position];
  LIST_EACH (limit, stock->numbers) {
    if (limit_index == position || (number.via && limit.via))
      continue;
    LIST_EACH (scale, stock->scales) {
      add_order(stock, times(scale, number), times(1, limit));
      if (!is_array(number) && (scale == 1 || is_array(limit)))
        add_order(stock, plus(times(scale, number), scale), times(1, limit));
    }
    if (is_array(limit) && is_long(number))
      add_offset_bounds(stock, number, limit);
    for (uint32_t third = 0; third < position && stock->numbers.count <= MAX_SUMMED; third++) {
      Member other = stock->numbers.items[third];
      if (third == limit_index || is_array(number) || is_array(other))
        continue;
      add_order(stock, combined(number, 1, other), times(1, limit));
      if (stock->has_products)
        add_order(stock, (Amount){.scale = 1, .first = number, .factor = other}, times(1, limit));
    }
  }
}

static void add_extent(Stock *stock, InvariantClause clause, Amount extent) {
  clause.left = extent;
  clause.kind = CLAUSE_HOLDS;
  add(stock, clause);
  clause.kind = CLAUSE_FILLED;
  add(stock, clause);
}

static void add_extents(Stock *stock, InvariantClause clause, Member number) {
  LIST_EACH (scale, stock->scales) {
    add_extent(stock, clause, times(scale, number));
    add_extent(stock, clause, plus(times(scale, number), scale));
    LIST_EACH (other, stock->numbers) {
      if (stock->has_products && other.field->number < number.field->number)
        add_extent(stock, clause, (Amount){.scale = scale, .first = number, .factor = other});
    }
  }
  if (!is_long(number))
    return;
  add_extent(stock, clause, combined(number, -1, clause.subject));
  add(stock, (InvariantClause){.kind = CLAUSE_AT_MOST,
                               .guard = clause.guard,
                               .left = times(1, clause.subject),
                               .right = times(1, number)});
}

static void add_block_clauses(Stock *stock, Member block, Guard guard) {
  InvariantClause clause = {.subject = block, .guard = guard};
  static const ClauseKind PLAIN[] = {CLAUSE_CLAIMS, CLAUSE_STAYS, CLAUSE_LIVE, CLAUSE_FULL};
  for (size_t index = 0; index < G_N_ELEMENTS(PLAIN); index++) {
    clause.kind = PLAIN[index];
    add(stock, clause);
  }
  LIST_EACH (constant, stock->constants)
    add_extent(stock, clause, (Amount){.constant = constant});
  LIST_EACH (number, stock->numbers)
    add_extents(stock, clause, number);
}

/* A base, an offset and a length or a limit, of memory that the object does not own. */
static void add_ranges(Stock *stock, Member base) {
  LIST_EACH (offset, stock->numbers) {
    LIST_EACH (extent, stock->numbers) {
      if (!is_long(offset) || is_array(extent) || extent_index == offset_index)
        continue;
      InvariantClause clause = {.subject = base, .right = times(1, offset)};
      for (int is_limit = 0; is_limit <= is_long(extent); is_limit++) {
        clause.left = is_limit ? combined(extent, -1, offset) : times(1, extent);
        for (clause.kind = CLAUSE_VALID; clause.kind <= CLAUSE_INITIALISED; clause.kind++)
          add(stock, clause);
      }
    }
  }
}

/* The frames of an audit know only the fields that no client can assign. */
static void note_reliability(const Formula *formula, void *context) {
  Stock *stock = context;
  if (formula->kind == FORMULA_FIELD)
    stock->is_unreliable |= !formula->field->constant &&
                            (!formula->field->is_final ||
                             surface_field_is(stock->surface, formula->field, FIELD_OPEN)) &&
                            (!is_usable(stock, formula->field) ||
                             !class_is_subtype(stock->blank.class, formula->field->owner));
  stock->is_unreliable |= formula->kind == FORMULA_ELEMENT;
}

static bool is_reliable(Stock *stock, const Formula *formula) {
  stock->is_unreliable = false;
  formula_walk(formula, note_reliability, stock);
  return !stock->is_unreliable && memory_test_can_read(formula);
}

static void add_conjuncts(Stock *stock, const Formula *formula) {
  if (formula->kind == FORMULA_AND) {
    LIST_EACH (operand, formula->operands)
      add_conjuncts(stock, operand);
  } else if (is_reliable(stock, formula)) {
    add(stock, (InvariantClause){.kind = CLAUSE_WRITTEN, .formula = formula});
  }
}

static void add_templates(Stock *stock) {
  gather_members(stock);
  LIST_EACH (reference, stock->references) {
    Type type = reference.field->type;
    add(stock, (InvariantClause){.kind = CLAUSE_SET, .subject = reference});
    if (type.dimensions > 0 && !type_is_final(type))
      add(stock, (InvariantClause){.kind = CLAUSE_EXACT, .subject = reference});
    if (type.dimensions == 0 && !type.class->superclass)
      add_ranges(stock, reference);
  }
  LIST_EACH (number, stock->numbers) {
    if (!number.via)
      add_bounds(stock, number);
    add_relations(stock, number_index);
  }
  LIST_EACH (block, stock->blocks) {
    LIST_EACH (guard, stock->guards)
      add_block_clauses(stock, block, guard);
  }
  if (stock->blocks.count == 0 && stock->has_addresses)
    add_ranges(stock, (Member){0});
}

void candidates_add(Arena *arena, const Surface *surface, const Program *program,
                    const Class *class, InvariantClauseList *clauses) {
  Stock common = {.arena = arena, .surface = surface, .clauses = clauses};
  add_number(arena, &common.scales, 1, MAX_SCALES);
  read_code(&common, code_of(&common, class, program));

  Stock stock = common;
  stock.blank = (InvariantClause){.class = class};
  if (!surface_is_visible(surface, class))
    add(&stock, (InvariantClause){.kind = CLAUSE_NEVER});
  LIST_EACH (formula, class->invariants)
    add_conjuncts(&stock, formula);
  add_templates(&stock);

  if (!class->initializer || surface_has_initialiser_cycle(surface, class))
    return;
  stock = common;
  stock.blank = (InvariantClause){.class = class, .is_static = true};
  LIST_EACH (formula, class->static_invariants)
    add_conjuncts(&stock, formula);
  add_templates(&stock);
}
