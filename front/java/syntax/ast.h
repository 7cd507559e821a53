/* ast.h: the syntax tree of a Java file: types, expressions, statements and declarations.
 *
 * The parser builds the tree in an arena and leaves the fields marked "slot"
 * zeroed; attribution fills them in. Names are interned. A child is never NULL
 * unless its comment says so. Annotations are passed over but for Lombok's, and parentheses
 * leave only a flag. Contracts are described in contract_ast.h. */
#pragma once

#include "core/base/name.h"
#include "core/base/source.h"

typedef struct AstType AstType;
typedef struct AstExpr AstExpr;
typedef struct AstStmt AstStmt;
typedef struct AstVariable AstVariable;
typedef struct AstMethod AstMethod;
typedef struct AstClass AstClass;
typedef struct AstUnit AstUnit;
typedef struct AstSwitch AstSwitch;
typedef struct AstLambda AstLambda;
typedef struct AstPattern AstPattern;
typedef struct AstContract AstContract;
typedef struct AstClassContract AstClassContract;
typedef struct AstClause AstClause;
typedef struct AstMark AstMark;

typedef LIST(AstMark *) AstMarkList;
typedef LIST(AstType *) AstTypeList;
typedef LIST(AstExpr *) AstExprList;
typedef LIST(AstStmt *) AstStmtList;
typedef LIST(AstVariable *) AstVariableList;
typedef LIST(AstMethod *) AstMethodList;
typedef LIST(AstClass *) AstClassList;
typedef LIST(AstClause *) AstClauseList;
typedef LIST(AstPattern *) AstPatternList;

/* An identifier and its place. An absent one is zeroed. */
typedef struct AstName {
  Name text;
  Span span;
} AstName;

typedef LIST(AstName) AstNameList;

/* A construct that is recognised but not modelled: a preview feature, or JML beyond ours.
 * `feature` names it for a message, as in "Lombok's @Cleanup" or "JML \\reach". */
typedef struct AstUnsupported {
  const char *feature;
  Span span;
} AstUnsupported;

/* The modifiers as written: none is implied. */
typedef enum {
  AST_PUBLIC = 1 << 0,
  AST_PROTECTED = 1 << 1,
  AST_PRIVATE = 1 << 2,
  AST_STATIC = 1 << 3,
  AST_FINAL = 1 << 4,
  AST_ABSTRACT = 1 << 5,
  AST_NATIVE = 1 << 6,
  AST_SYNCHRONIZED = 1 << 7,
  AST_TRANSIENT = 1 << 8,
  AST_VOLATILE = 1 << 9,
  AST_STRICTFP = 1 << 10,
  AST_DEFAULT = 1 << 11,
  AST_SEALED = 1 << 12,
  AST_NON_SEALED = 1 << 13,
  /* In contract comments only. */
  AST_PURE = 1 << 14,
  AST_STRICTLY_PURE = 1 << 15, /* comes with AST_PURE */
  AST_HELPER = 1 << 16,
  AST_NON_NULL = 1 << 17,
  AST_NULLABLE = 1 << 18,
  AST_NON_NULL_BY_DEFAULT = 1 << 19,
  AST_NULLABLE_BY_DEFAULT = 1 << 20,
  AST_SPEC_PUBLIC = 1 << 21,
  AST_SPEC_PROTECTED = 1 << 22,
  AST_GHOST = 1 << 23,
  AST_MODEL = 1 << 24,
  AST_INSTANCE = 1 << 25,
  AST_NEEDS_NO_CLOSING = 1 << 26,
  AST_WRAPPED = 1 << 27,
  AST_COUNTED = 1 << 28,
  AST_CALLBACK = 1 << 29,
  AST_INFERRED = 1 << 30,
} AstModifier;

typedef uint64_t AstModifiers;

/* More of those in contract comments, for which an enumeration has no room. They describe code
 * that has no source. */
#define AST_IMMUTABLE ((AstModifiers)1 << 32)
#define AST_VERSION ((AstModifiers)1 << 33)
#define AST_ADDS ((AstModifiers)1 << 34)
#define AST_REPLACES ((AstModifiers)1 << 35)
#define AST_WRAPPED_ON_RETURN ((AstModifiers)1 << 36)
#define AST_HIDDEN_STEP ((AstModifiers)1 << 37)
#define AST_KEYED ((AstModifiers)1 << 47)
#define AST_CLOSER ((AstModifiers)1 << 55)
/* These two stand for annotations that say who must close a resource. */
#define AST_OWNING ((AstModifiers)1 << 56)
#define AST_NOT_OWNING ((AstModifiers)1 << 57)
#define AST_TWO_STATE ((AstModifiers)1 << 58)
#define AST_LIBRARY_MODIFIERS                                                                      \
  (AST_CLOSER | AST_IMMUTABLE | AST_VERSION | AST_ADDS | AST_REPLACES | AST_WRAPPED_ON_RETURN |    \
   AST_HIDDEN_STEP | AST_KEYED)

/* What Lombok's annotations on a declaration ask for. A class also has the LOMBOK_GENERATED ones of
 * its members. */
typedef enum {
  LOMBOK_LOGGER = 1 << 0,         /* a static field `log` */
  LOMBOK_CONSTRUCTOR = 1 << 1,    /* in place of the default one */
  LOMBOK_ACCESSORS = 1 << 2,      /* getters, setters, builders and the like */
  LOMBOK_OBJECT_METHODS = 1 << 3, /* `equals`, `hashCode` or `toString` */
  LOMBOK_DELEGATES = 1 << 4,      /* any method of a field's type */
  LOMBOK_GENERATED = (1 << 5) - 1,
  LOMBOK_ALL_STATIC = 1 << 5,
  LOMBOK_NULL_CHECK = 1 << 6,
  LOMBOK_SNEAKY_THROWS = 1 << 7,
  LOMBOK_REWRITTEN = 1 << 8, /* other code than is written, which we do not model */
  LOMBOK_CLEANUP = 1 << 9,
} LombokFeature;

typedef uint16_t LombokFeatures;

/* Types */

typedef enum {
  AST_TYPE_VOID,
  AST_TYPE_BOOLEAN,
  AST_TYPE_BYTE,
  AST_TYPE_SHORT,
  AST_TYPE_CHAR,
  AST_TYPE_INT,
  AST_TYPE_LONG,
  AST_TYPE_FLOAT,
  AST_TYPE_DOUBLE,
  AST_TYPE_NAMED,        /* named */
  AST_TYPE_ARRAY,        /* element */
  AST_TYPE_WILDCARD,     /* wildcard */
  AST_TYPE_UNION,        /* parts: `A | B` in a handler */
  AST_TYPE_INTERSECTION, /* parts: `A & B` in a cast */
  AST_TYPE_RETURNS,      /* parts: `(int, String)`, the result of a multi-return method */
  /* In contracts only. */
  AST_TYPE_BIGINT,      /* \bigint */
  AST_TYPE_SEQ,         /* \seq */
  AST_TYPE_LOCSET,      /* \locset */
  AST_TYPE_TYPE,        /* \TYPE */
  AST_TYPE_UNSUPPORTED, /* feature: \locset, \real and the like */
} AstTypeKind;

struct AstType {
  AstTypeKind kind;
  Span span;
  struct JavaType *type; /* slot */
  union {
    struct {
      AstType *qualifier; /* the package or class before the dot, or NULL */
      Name name;
      AstTypeList arguments;
      bool is_diamond;
    } named;
    AstType *element;
    struct {
      AstType *bound; /* NULL for a bare `?` */
      bool is_super;
    } wildcard;
    AstTypeList parts;
    const char *feature;
  };
};

typedef struct AstTypeParameter {
  AstName name;
  AstTypeList bounds;
} AstTypeParameter;

typedef LIST(AstTypeParameter) AstTypeParameterList;

/* Expressions */

typedef enum {
  AST_OP_NONE, /* plain assignment */
  AST_OP_PLUS,
  AST_OP_NEGATE,
  AST_OP_COMPLEMENT,
  AST_OP_NOT,
  AST_OP_PRE_INCREMENT,
  AST_OP_PRE_DECREMENT,
  AST_OP_POST_INCREMENT,
  AST_OP_POST_DECREMENT,
  AST_OP_MULTIPLY,
  AST_OP_DIVIDE,
  AST_OP_REMAINDER,
  AST_OP_ADD,
  AST_OP_SUBTRACT,
  AST_OP_SHIFT_LEFT,
  AST_OP_SHIFT_RIGHT,
  AST_OP_SHIFT_RIGHT_UNSIGNED,
  AST_OP_LESS,
  AST_OP_GREATER,
  AST_OP_LESS_EQUAL,
  AST_OP_GREATER_EQUAL,
  AST_OP_EQUAL,
  AST_OP_NOT_EQUAL,
  AST_OP_BIT_AND,
  AST_OP_BIT_XOR,
  AST_OP_BIT_OR,
  AST_OP_AND,
  AST_OP_OR,
} AstOperator;

/* The operator as it is written; "=" for AST_OP_NONE. */
const char *ast_operator_text(AstOperator op);

typedef enum {
  AST_EXPR_NULL,
  AST_EXPR_BOOLEAN,           /* integer: 0 or 1 */
  AST_EXPR_CHAR,              /* integer */
  AST_EXPR_INT,               /* integer, already wrapped; `-2147483648` is one literal */
  AST_EXPR_LONG,              /* integer, likewise */
  AST_EXPR_FLOAT,             /* real, which holds the float exactly */
  AST_EXPR_DOUBLE,            /* real */
  AST_EXPR_STRING,            /* string; text blocks too */
  AST_EXPR_NAME,              /* name: a variable, class or package */
  AST_EXPR_SELECT,            /* select: a field, `length`, member class or subpackage */
  AST_EXPR_THIS,              /* qualifier: `C.this`, else NULL */
  AST_EXPR_SUPER,             /* qualifier: `C.super`, else NULL; only ever before `.` or `::` */
  AST_EXPR_CLASS_LITERAL,     /* written_type */
  AST_EXPR_TYPE,              /* written_type: `int[]` or `List<T>` before `::` */
  AST_EXPR_INDEX,             /* index */
  AST_EXPR_CALL,              /* call */
  AST_EXPR_THIS_CALL,         /* call, with no target or name: `this(...)` */
  AST_EXPR_SUPER_CALL,        /* call, with no name: `super(...)`, `outer.super(...)` */
  AST_EXPR_NEW,               /* creation */
  AST_EXPR_NEW_ARRAY,         /* new_array */
  AST_EXPR_ARRAY_INITIALISER, /* elements: `{ a, b }` */
  AST_EXPR_UNARY,             /* op, operand; increments too */
  AST_EXPR_BINARY,            /* op, binary */
  AST_EXPR_ASSIGN,            /* op, binary */
  AST_EXPR_CONDITIONAL,       /* conditional */
  AST_EXPR_CAST,              /* cast */
  AST_EXPR_INSTANCEOF,        /* instance_of */
  AST_EXPR_LAMBDA,            /* lambda */
  AST_EXPR_METHOD_REFERENCE,  /* call, with no arguments; the name is "new" for a constructor */
  AST_EXPR_SWITCH,            /* choice */
  AST_EXPR_CONTRACT,          /* form: anything that only a contract may hold */
  AST_EXPR_UNSUPPORTED,       /* feature */
} AstExprKind;

typedef struct AstString {
  const uint16_t *units; /* UTF-16 */
  uint32_t length;
} AstString;

/* `outer.new <type_arguments> type(arguments) body` */
typedef struct AstCreation {
  AstExpr *outer; /* or NULL */
  AstTypeList type_arguments;
  AstType *type; /* NULL in an enum constant, which creates its enum */
  AstExprList arguments;
  AstClass *body; /* the anonymous class, or NULL */
} AstCreation;

/* `target.<type_arguments>name(arguments)` */
typedef struct AstCall {
  AstExpr *target; /* or NULL */
  AstTypeList type_arguments;
  Name name;
  AstExprList arguments;
} AstCall;

struct AstExpr {
  AstExprKind kind : 8;
  AstOperator op : 8;
  bool is_parenthesised;
  uint32_t focus;                /* the offset of its operator or member name, else of its start */
  Span span;                     /* without its own parentheses */
  struct JavaType *type;         /* slot */
  struct Resolution *resolution; /* slot */
  const struct Constant *constant; /* slot */
  union {
    int64_t integer;
    double real;
    AstString string;
    Name name;
    struct {
      AstExpr *target;
      Name name;
    } select;
    AstType *qualifier;
    AstType *written_type;
    struct {
      AstExpr *array;
      AstExpr *index;
    } index;
    AstCall *call;
    AstCreation *creation;
    struct {
      AstType *type; /* of the whole array: `int[][]` for `new int[n][]` */
      AstExprList dimensions;
      AstExpr *initialiser; /* NULL unless there are no dimensions */
    } new_array;
    AstExprList elements;
    AstExpr *operand;
    struct {
      AstExpr *left;
      AstExpr *right;
    } binary;
    struct {
      AstExpr *condition;
      AstExpr *then;
      AstExpr *otherwise;
    } conditional;
    struct {
      AstType *type;
      AstExpr *operand;
    } cast;
    struct {
      AstExpr *operand;
      AstType *type;
      AstPattern *pattern; /* or NULL; `type` is then its written type */
    } instance_of;
    AstLambda *lambda;
    AstSwitch *choice;
    struct AstForm *form;
    const char *feature;
  };
};

/* A field, enum constant, record component, parameter, local, resource or bound variable.
 * `int a, b[];` is two of them, which may share type nodes. */
struct AstVariable {
  AstModifiers modifiers;
  bool is_variadic;      /* `T... name`; `type` is then `T[]` */
  bool is_enum_constant; /* `type` is NULL, and `initialiser` an AST_EXPR_NEW */
  AstName name;
  AstType *type;                 /* NULL for `var` and for an implicitly typed lambda parameter */
  AstExpr *initialiser;          /* or NULL */
  struct VariableSymbol *symbol; /* slot */
  LombokFeatures lombok;
};

/* `Type name`, `var name`, `_` or `Type(components)` (JLS 14.30.1). */
struct AstPattern {
  Span span;
  AstType *written;      /* NULL for `var` and `_` */
  AstVariable *variable; /* NULL for a record pattern and for `_` alone */
  bool is_record;
  AstPatternList components;
  struct JavaType *type;         /* slot: what it tests for */
  struct JavaType *subject_type; /* slot: of the value that it is matched against */
  struct MethodSymbol *accessor; /* slot: gives that value, if the pattern is a component */
};

struct AstLambda {
  AstVariableList parameters;
  AstExpr *expression; /* the body is exactly one of these two */
  AstStmt *block;
  struct LambdaSymbol *symbol; /* slot */
};

/* Statements */

/* One `case a, b:` or `default:` with the statements up to the next. The body of an arrow case is
 * one statement: a block, a throw, or an expression statement, which in a switch expression the
 * parser has turned into a yield. */
typedef struct AstCase {
  Span span;          /* of the label */
  AstExprList labels; /* the constants */
  AstPatternList patterns;
  AstExpr *guard; /* or NULL */
  bool takes_null;
  bool is_default;
  AstStmtList body;
} AstCase;

struct AstSwitch {
  AstExpr *selector;
  LIST(AstCase) cases;
  bool has_arrows;
  /* It has a pattern or `case null`, or attribution has found a selector that Java 17 would refuse.
   * Then it throws MatchException if no case applies (JLS 14.11.2). */
  bool is_enhanced;
  bool is_total; /* slot: whether some case surely applies, if enhanced or on an enum */
};

typedef struct AstHandler {
  Span span;
  AstVariable *parameter;
  AstStmt *body;
} AstHandler;

/* Either a declaration, or an expression that names an existing variable. */
typedef struct AstResource {
  AstVariable *variable;
  AstExpr *expression;
  struct MethodSymbol *close; /* slot */
} AstResource;

typedef struct AstTry {
  LIST(AstResource) resources;
  AstStmt *body;
  LIST(AstHandler) handlers;
  AstStmt *finaliser; /* or NULL */
} AstTry;

/* A `while`, `do` or `for` uses the first four fields, a for-each the last three. */
typedef struct AstLoop {
  AstStmtList start;
  AstExpr *condition; /* NULL in `for (;;)` */
  AstExprList updates;
  AstStmt *body;
  AstVariable *element;
  AstExpr *iterable;
  struct JavaType *element_type; /* slot: of what the array or iterator gives */
  struct MethodSymbol *iterator; /* slot: NULL for an array, like the next two */
  struct MethodSymbol *has_next; /* slot */
  struct MethodSymbol *next;     /* slot */
} AstLoop;

/* `case point (variable) -> body` of a multi-return call. */
typedef struct AstReturnCase {
  Span span;
  uint32_t point;        /* from 1 */
  AstVariable *variable; /* NULL if the value is not named */
  AstStmt *body;
} AstReturnCase;

typedef enum {
  AST_STMT_EMPTY,
  AST_STMT_BLOCK,        /* statements */
  AST_STMT_VARIABLES,    /* variables; ghost ones have AST_GHOST, and contract initialisers */
  AST_STMT_CLASS,        /* local_class */
  AST_STMT_EXPRESSION,   /* expression; `this(...)` and `super(...)` too */
  AST_STMT_IF,           /* branch */
  AST_STMT_WHILE,        /* loop */
  AST_STMT_DO,           /* loop */
  AST_STMT_FOR,          /* loop */
  AST_STMT_FOR_EACH,     /* loop */
  AST_STMT_LABELLED,     /* labelled */
  AST_STMT_SWITCH,       /* choice */
  AST_STMT_BREAK,        /* jump: label or none */
  AST_STMT_CONTINUE,     /* jump: label or none */
  AST_STMT_YIELD,        /* jump: value */
  AST_STMT_RETURN,       /* jump: value or none, and point */
  AST_STMT_THROW,        /* expression */
  AST_STMT_TRY,          /* attempt */
  AST_STMT_SYNCHRONIZED, /* synchronized */
  AST_STMT_ASSERT,       /* assertion: Java's own */
  AST_STMT_MULTI_CALL,   /* multi_call, in `.sj` files */
  AST_STMT_ANNOTATION,   /* annotation: `assert`, `assume` or `set` in a contract comment */
  AST_STMT_UNSUPPORTED,  /* feature */
} AstStmtKind;

struct AstStmt {
  AstStmtKind kind;
  Span span;
  /* Or NULL. A loop contract is on the loop itself, even if written before its label; a statement
   * contract before a label is on the labelled statement. */
  AstContract *contract;
  union {
    AstStmtList statements;
    AstVariableList variables;
    AstClass *local_class;
    AstExpr *expression;
    struct {
      AstExpr *condition;
      AstStmt *then;
      AstStmt *otherwise; /* or NULL */
    } branch;
    AstLoop *loop;
    struct {
      Name label;
      AstStmt *body;
    } labelled;
    AstSwitch *choice;
    struct {
      Name label;
      AstExpr *value;
      uint32_t point;    /* the k of `return#k`, else 0 */
      AstStmt *target;   /* slot: the loop of a continue; the loop, switch or label of a break */
      AstSwitch *choice; /* slot: the switch expression of a yield */
    } jump;
    AstTry *attempt;
    struct {
      AstExpr *monitor;
      AstStmt *body;
    } synchronized;
    struct {
      AstExpr *condition;
      AstExpr *message; /* or NULL */
    } assertion;
    struct {
      AstExpr *call;
      LIST(AstReturnCase) cases;
    } multi_call;
    AstClause *annotation;
    const char *feature;
  };
};

static inline bool ast_is_loop(const AstStmt *statement) {
  return statement->kind >= AST_STMT_WHILE && statement->kind <= AST_STMT_FOR_EACH;
}

/* Is it `this(...);` or `super(...);`? */
static inline bool ast_is_constructor_call(const AstStmt *statement) {
  return statement->kind == AST_STMT_EXPRESSION &&
         (statement->expression->kind == AST_EXPR_THIS_CALL ||
          statement->expression->kind == AST_EXPR_SUPER_CALL);
}

/* Declarations */

typedef enum {
  AST_METHOD_PLAIN,
  AST_METHOD_CONSTRUCTOR,
  AST_METHOD_COMPACT_CONSTRUCTOR, /* of a record; it has no `parameters` of its own */
} AstMethodKind;

/* A model method has AST_MODEL, and contract expressions in its body. */
struct AstMethod {
  AstMethodKind kind;
  AstModifiers modifiers;
  Span span;
  AstName name;
  AstTypeParameterList type_parameters;
  AstType *result;            /* NULL for a constructor */
  AstVariableList parameters; /* without a receiver parameter */
  AstTypeList throws;
  AstStmt *body;         /* NULL for `;` */
  AstContract *contract; /* or NULL */
  bool has_annotations;  /* whether a contract comment stands in its body */
  /* The first construct in it that we do not model, or NULL. If there is one, the body must not be
   * lowered, and after a syntax error not attributed either. */
  const AstUnsupported *unsupported;
  struct MethodSymbol *symbol; /* slot */
  LombokFeatures lombok;
};

/* One step of initialisation: exactly one of a field that has an initialiser and a block. */
typedef struct AstInitialiser {
  bool has_static; /* as written; enum constants have it */
  AstVariable *field;
  AstStmt *block;
  const AstUnsupported *unsupported; /* as for a method */
  struct Attribution *attribution;   /* slot */
} AstInitialiser;

typedef enum {
  AST_CLASS_PLAIN,
  AST_CLASS_INTERFACE,
  AST_CLASS_ENUM,
  AST_CLASS_RECORD,
  AST_CLASS_ANNOTATION,
} AstClassKind;

/* Each list is in source order. Ghost and model members stand among the others. */
struct AstClass {
  AstClassKind kind;
  AstModifiers modifiers;
  Span span;
  AstName name; /* an anonymous class has no text, and the span of its `{` */
  AstTypeParameterList type_parameters;
  AstType *superclass;    /* or NULL */
  AstTypeList interfaces; /* for an interface, those that it extends */
  AstTypeList permitted;
  AstVariableList components; /* of a record */
  AstVariableList fields;     /* enum constants first */
  AstMethodList methods;
  AstClassList classes;
  LIST(AstInitialiser) initialisers;
  AstClassContract *contract; /* or NULL */
  struct ClassSymbol *symbol; /* slot */
  LombokFeatures lombok;
  NameList must_call; /* the methods that `@MustCall` names; not interned */
};

typedef struct AstImport {
  Span span;
  AstNameList path; /* without a final `*` */
  bool is_static;
  bool is_on_demand;
} AstImport;

/* What a module declaration lets its importers see. All names are dotted. */
typedef struct AstModule {
  Name name;
  NameList exports;    /* the packages that it exports to all */
  NameList transitive; /* the modules of its `requires transitive` */
} AstModule;

typedef enum {
  AST_DIALECT_JAVA,
  AST_DIALECT_MULTI_RETURN, /* `.sj` */
  AST_DIALECT_SPEC,         /* `.spec` */
} AstDialect;

struct AstUnit {
  const Source *source;
  AstDialect dialect;
  Name package;      /* dotted; "" for the unnamed package */
  AstModule *module; /* NULL unless the file declares one */
  LIST(AstImport) imports;
  NameList imported_modules; /* dotted; a compact source file has `java.base` */
  AstClassList classes;
  LIST(Span) contract_comments;
  AstStmtList labelled;      /* all its labelled statements */
  const struct Scope *scope; /* slot */
  bool has_errors;           /* then parts of the file are missing from the tree */
};
