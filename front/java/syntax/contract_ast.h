/* contract_ast.h: the syntax tree of contracts.
 *
 * Assertions and contract expressions are AstExpr, so that one type checker
 * serves code and contracts. Whatever Java lacks is an AST_EXPR_CONTRACT node
 * that holds an AstForm. A predicate instance is an ordinary AST_EXPR_CALL. */
#pragma once

#include "front/java/syntax/ast.h"

/* The comment gives the syntax in terms of the fields of AstForm; a, b and c are its operands. */
typedef enum {
  AST_FORM_IMPLIES,           /* a ==> b, and b <== a */
  AST_FORM_EQUIVALENT,        /* a <==> b */
  AST_FORM_INEQUIVALENT,      /* a <=!=> b */
  AST_FORM_SUBTYPE,           /* a <: b */
  AST_FORM_FORALL,            /* (\forall variables; a; b), where a missing range is `true` */
  AST_FORM_EXISTS,            /* (\exists variables; a; b) */
  AST_FORM_SUM,               /* (\sum variables; a; b) */
  AST_FORM_PRODUCT,           /* (\product variables; a; b) */
  AST_FORM_MIN,               /* (\min variables; a; b) */
  AST_FORM_MAX,               /* (\max variables; a; b) */
  AST_FORM_OLD,               /* \old(a) */
  AST_FORM_RESULT,            /* \result */
  AST_FORM_EXCEPTION,         /* \exception */
  AST_FORM_INDEX,             /* \index, \count */
  AST_FORM_FRESH,             /* \fresh(a, ...) */
  AST_FORM_TYPEOF,            /* \typeof(a) */
  AST_FORM_TYPE,              /* \type(type) */
  AST_FORM_INVARIANT_FOR,     /* \invariant_for(a), a.\inv, and \inv for `this` */
  AST_FORM_NON_NULL_ELEMENTS, /* \nonnullelements(a) */
  AST_FORM_VALID,             /* \valid(a, b, c) */
  AST_FORM_INITIALISED,       /* \initialised(a, b) */
  AST_FORM_ALIGNED,           /* \aligned(a, b, c) */
  AST_FORM_ALLOCATED,         /* \allocated(a) */
  AST_FORM_TYPED,             /* \typed(a, b, c) */
  AST_FORM_SEQ_EMPTY,         /* \seq_empty */
  AST_FORM_SEQ_SINGLETON,     /* \seq_singleton(a) */
  AST_FORM_SEQ_CONCAT,        /* \seq_concat(a, b) */
  AST_FORM_SEQ_LITERAL,       /* \seq(a, ...) */
  AST_FORM_SEQ_SUB,           /* \seq_sub(a, b, c), and a[b .. c] of a sequence */
  AST_FORM_SEQ_REVERSE,       /* \seq_reverse(a) */
  AST_FORM_SEQ_UPDATE,        /* \seq_upd(a, b, c) */
  AST_FORM_SEQ_CONTAINS,      /* \contains(a, b) */
  AST_FORM_SEQ_DEF,           /* (\seq_def variables; a; b; c) */
  AST_FORM_SEQ_OF_ARRAY,      /* \array2seq(a) */
  AST_FORM_LOCATIONS,         /* \locset(a, ...), \singleton(a): the locations, not their values */
  AST_FORM_SET_UNION,         /* \set_union(a, ...), \empty */
  AST_FORM_INFINITE_UNION,    /* (\infinite_union variables; a; b) */
  AST_FORM_SET_INTERSECT,     /* \intersect(a, b) */
  AST_FORM_SET_MINUS,         /* \set_minus(a, b) */
  AST_FORM_SUBSET,            /* \subset(a, b) */
  AST_FORM_DISJOINT,          /* \disjoint(a, b, ...) */
  AST_FORM_NEW_ELEMS_FRESH,   /* \new_elems_fresh(a) */
  AST_FORM_FLOW,              /* \flow */
  AST_FORM_RETURN_FLOW,       /* return, return#point */
  AST_FORM_BREAK_FLOW,        /* break, break name */
  AST_FORM_CONTINUE_FLOW,     /* continue, continue name */
  AST_FORM_SEPARATE,          /* a ** b */
  AST_FORM_POINTS_TO,         /* a |-> b */
  AST_FORM_SEPARATE_ALL,      /* (\forall* variables; a; b) */
  AST_FORM_OBJECT,            /* a::type(b, c, ...) */
  AST_FORM_WILDCARD,          /* _ */
  AST_FORM_BINDER,            /* ?x, the one item of `variables`, which has no type */
  AST_FORM_ALL_ELEMENTS,      /* a[*] */
  AST_FORM_ELEMENT_RANGE,     /* a[b .. c] */
  AST_FORM_ALL_FIELDS,        /* a.*, \all_fields(a) */
  AST_FORM_NOTHING,           /* \nothing */
  AST_FORM_STRICTLY_NOTHING,  /* \strictly_nothing */
  AST_FORM_EVERYTHING,        /* \everything */
  /* These parse as Java, and attribution puts them in place of what was parsed. */
  AST_FORM_EMPTY_HEAP,  /* emp */
  AST_FORM_PREDICATE,   /* predicate(a, b, ...) */
  AST_FORM_SEQ_ITEM,    /* (T) a[b], where T is the expression's type */
  AST_FORM_NORMAL_FLOW, /* norm */
  AST_FORM_FLOW_IS,     /* a == b, where b is `norm`, a jump or the name of a class */
  AST_FORM_FLOW_WITHIN, /* a <: b - c - ..., where all but a name classes */
  AST_FORM_MATCH,       /* a == ?b */
} AstFormKind;

typedef struct AstPredicate AstPredicate;
typedef LIST(struct VariableSymbol *) VariableSymbolSlots;

typedef struct AstForm {
  AstFormKind kind;
  uint32_t point;
  bool is_admitted; /* slot: of a test of memory, that it stands where one may */
  AstExprList operands;
  AstVariableList variables;
  AstType *type;
  Name name;
  AstStmt *target;            /* slot: of `break` and `continue`; the loop of `\index` */
  AstPredicate *predicate;    /* slot */
  VariableSymbolSlots fields; /* slot: of `a::type(...)`, one for each pattern */
} AstForm;

typedef enum {
  AST_LEVEL_NOLEAK,
  AST_LEVEL_BASIC,
  AST_LEVEL_RELAXED,
  AST_LEVEL_STRONG,
  AST_LEVEL_NOTHROW,
} AstLevel;

/* The comment names the fields of AstClause in use. Synonyms share a kind. */
typedef enum {
  AST_CLAUSE_REQUIRES,     /* expression */
  AST_CLAUSE_ENSURES,      /* expression */
  AST_CLAUSE_SIGNALS,      /* variable, whose name may be absent; expression */
  AST_CLAUSE_SIGNALS_ONLY, /* types */
  AST_CLAUSE_EXITS,        /* expression */
  AST_CLAUSE_ASSIGNABLE,   /* items */
  AST_CLAUSE_ACCESSIBLE, /* items; in a class also `name`, a model field or "\\inv", and measure */
  AST_CLAUSE_DECREASES,  /* items, compared lexicographically */
  AST_CLAUSE_DIVERGES,   /* expression */
  AST_CLAUSE_GUARANTEES, /* level, exempt */
  AST_CLAUSE_CALLS,      /* uses; like the next, it speaks of the method and not of one case */
  AST_CLAUSE_RETAINS,    /* uses, which have only an object */
  AST_CLAUSE_COVERS,     /* patterns */
  AST_CLAUSE_UNSAFE,     /* nothing */
  AST_CLAUSE_BREAKS,     /* name, which may be absent; expression */
  AST_CLAUSE_CONTINUES,  /* likewise */
  AST_CLAUSE_RETURNS,    /* expression */
  AST_CLAUSE_LOOP_INVARIANT, /* expression */
  AST_CLAUSE_INVARIANT,      /* modifiers, expression */
  AST_CLAUSE_INITIALLY,      /* expression */
  AST_CLAUSE_CONSTRAINT,     /* modifiers, expression */
  AST_CLAUSE_REPRESENTS,     /* modifiers, items: the model field; expression; is_such_that */
  AST_CLAUSE_ASSERT,         /* expression */
  AST_CLAUSE_ASSUME,         /* expression */
  AST_CLAUSE_SET,            /* expression: an assignment */
  AST_CLAUSE_UNSUPPORTED,    /* feature */
} AstClauseKind;

/* An item of `calls` or `retains`: `key`, `key.hashCode`, `file.*`, `\held(this).compare`. */
typedef struct AstUse {
  AstName object; /* a parameter; the text is NULL for `this` */
  bool is_held;
  Name method;        /* NULL for `*` */
  uint32_t parameter; /* slot: its place among the declared parameters */
} AstUse;

struct AstClause {
  AstClauseKind kind;
  AstModifiers modifiers;
  Span span;
  AstExpr *expression;
  AstExprList items;
  AstExprList measure;
  AstVariable *variable;
  AstTypeList types;
  LIST(AstUse) uses;
  LIST(const char *) patterns;
  AstName name;
  AstLevel level;
  AstNameList exempt; /* the fields after `except` */
  bool calls_escaped; /* `\escaped` is among the items of `calls` */
  bool is_free;       /* its keyword ends in `_free` */
  bool is_such_that;
  bool declares_variables; /* an unsupported one that may; the case keeps no clause after it */
  const char *feature;
  /* Slot. Each clause is attributed on its own, so that one that is unsupported spoils no other.
   * NULL if it was never reached. */
  struct Attribution *attribution;
  AstStmt *target;                   /* slot: of `breaks` and `continues` */
  struct VariableSymbol *field;      /* slot: of `represents` and `accessible`, if it resolves */
  VariableSymbolSlots exempt_fields; /* slot */
  VariableSymbolSlots binders;       /* slot: each `?x` that later clauses can name */
};

typedef enum {
  AST_BEHAVIOUR_ANY,
  AST_BEHAVIOUR_NORMAL,
  AST_BEHAVIOUR_EXCEPTIONAL,
  AST_BEHAVIOUR_BREAK, /* these three only before a statement */
  AST_BEHAVIOUR_CONTINUE,
  AST_BEHAVIOUR_RETURN,
} AstBehaviour;

/* Nested `{| |}` cases are flattened, and each gets its own copy of the clauses before it. */
typedef struct AstSpecCase {
  Span span;
  AstBehaviour behaviour;
  AstModifiers visibility;
  AstClauseList clauses;
} AstSpecCase;

static inline bool ast_is_form(const AstExpr *expr, AstFormKind kind) {
  return expr->kind == AST_EXPR_CONTRACT && expr->form->kind == kind;
}

static inline AstExpr *ast_form_operand(const AstExpr *expr, uint32_t index) {
  return expr->form->operands.items[index];
}

static inline bool ast_is_binary(const AstExpr *expr, AstOperator op) {
  return expr->kind == AST_EXPR_BINARY && expr->op == op;
}

/* The contract of a method or statement, or of a loop, which has exactly one case. */
struct AstContract {
  Span span;
  LIST(AstSpecCase) cases;
};

/* `predicate name(parameters) = body inv invariant;` */
struct AstPredicate {
  Span span;
  AstName name;
  AstVariableList parameters;
  AstExpr *body;
  AstExpr *invariant;              /* or NULL */
  struct ClassSymbol *owner;       /* slot */
  struct Attribution *attribution; /* slot */
};

/* `lemma name(parameters): premise |- conclusion;` */
typedef struct AstLemma {
  Span span;
  AstName name;
  AstVariableList parameters;
  AstExpr *premise;
  AstExpr *conclusion;
  struct Attribution *attribution; /* slot */
} AstLemma;

typedef enum { AST_MARK_LINEARIZABLE, AST_MARK_ROBUST, AST_MARK_EXCLUSIVE } AstMarkKind;

/* It stands before a class. Its expressions and labels are resolved only when that is explored. */
struct AstMark {
  Span span;
  AstMarkKind kind;
  LIST(Span) makers;
  LIST(AstName) labels; /* of `exclusive`: one or two */
};

struct AstClassContract {
  AstMarkList marks;
  AstClause *guarantee;  /* the default, written before the class; or NULL */
  AstClauseList clauses; /* those that can stand among members */
  LIST(AstPredicate *) predicates;
  LIST(AstLemma *) lemmas;
};
