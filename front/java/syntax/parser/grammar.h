/* grammar.h: the productions that the files of the parser share.
 *
 * Each `parse_` function reads its production at the cursor. Each `scan_`
 * function only looks ahead: it returns the token after the production, or NULL
 * if the production does not start at `token`. */
#pragma once

#include "front/java/syntax/contract_words.h"
#include "front/java/syntax/parser/cursor.h"

/* What stands before a declaration or statement. */
typedef struct Prefix {
  AstModifiers modifiers;
  AstContract *contract;  /* or NULL */
  AstClause *unsupported; /* the first JML modifier that we do not support, or NULL */
  AstMarkList marks;
  LombokFeatures lombok;
  NameList must_call;
} Prefix;

/* parse_modifier.c */

/* Reads modifiers, annotations, and contract comments that hold only modifiers. */
void parse_modifiers(Parser *parser, Prefix *prefix);
void parse_modifier_comments(Parser *parser, Prefix *prefix);
void parse_annotations(Parser *parser);
void parse_element_value(Parser *parser);
const Token *scan_annotations(const Token *token);
const Token *scan_modifier_comments(const Token *token);
bool starts_modifier(const Token *token);

/* Moves the JML modifiers that a contract comment leaves over to the declaration after it. */
void prefix_adopt(Parser *parser, Prefix *prefix, const Prefix *comment, Span span);

/* lombok.c */

/* What the annotations from `token` on ask of Lombok. */
LombokFeatures scan_lombok_features(const Parser *parser, const Token *token);

/* Is `token` Lombok's `val`, which stands for `final var`? */
bool is_lombok_val(const Parser *parser, const Token *token);

/* Marks the body being parsed as unsupported if the declaration's code is not what it shows. */
void note_lombok_rewriting(Parser *parser, const Prefix *prefix);

/* Does `stmt` declare a variable with `@Cleanup`? Then the second reads the rest of its block, as
 * the body of a `try` whose `finally` closes the variable. */
bool declares_cleanup(const AstStmt *stmt);
AstStmt *parse_cleaned_rest(Parser *parser, const AstStmt *declaration);

/* Passes features between a class and its members, once it has been read. */
void settle_lombok_features(Parser *parser, AstClass *declared);

/* parse_type.c */

AstType *new_type(Parser *parser, AstTypeKind kind, const Token *start);
AstType *parse_type(Parser *parser);
AstType *parse_element_type(Parser *parser); /* with no `[]` */
AstType *parse_result_type(Parser *parser);
AstType *parse_dimensions(Parser *parser, AstType *element);
AstType *array_type_of(Parser *parser, AstType *element);
AstTypeList parse_types(Parser *parser, TokenKind separator);

/* Types with `separator` between them: one type, or else a `kind` of them. */
AstType *parse_compound_type(Parser *parser, TokenKind separator, AstTypeKind kind);
AstTypeList parse_type_arguments(Parser *parser); /* none unless `<` is next */
AstTypeParameterList parse_type_parameters(Parser *parser);
const Token *scan_type(const Token *token);
bool starts_primitive_type(const Token *token);

/* parse_variable.c */

AstVariable *new_variable(Parser *parser, const Prefix *prefix, AstType *type);
AstName parse_variable_name(Parser *parser);
AstType *parse_local_type(Parser *parser, Prefix *prefix); /* NULL for `var` */
AstVariable *parse_declarator(Parser *parser, const Prefix *prefix, AstType *type);
AstVariable *parse_local_variable(Parser *parser); /* modifiers, type and name */
AstVariableList parse_parameters(Parser *parser);
AstVariableList parse_typed_parameters(Parser *parser); /* with no `var` */
AstExpr *parse_array_initialiser(Parser *parser);
AstExpr *parse_variable_initialiser(Parser *parser);
bool starts_variable_name(const Token *token);
bool starts_variable(const Token *token);

/* parse_expr.c and parse_primary.c */

/* A node that spans from `start` to the last token passed; finish_expr extends it. */
AstExpr *new_expr(Parser *parser, AstExprKind kind, const Token *start);
AstExpr *finish_expr(Parser *parser, AstExpr *expr);
AstExpr *parse_expression(Parser *parser);
AstExprList parse_expressions(Parser *parser);
AstExpr *parse_parenthesised(Parser *parser);
AstExprList parse_arguments(Parser *parser);
AstExpr *parse_postfix(Parser *parser);
AstExpr *parse_literal(Parser *parser);

/* parse_switch.c */

AstSwitch *parse_switch(Parser *parser, bool is_expression);
AstExpr *parse_instanceof(Parser *parser, AstExpr *operand, const Token *start);
AstStmt *parse_multi_call(Parser *parser);
bool starts_multi_call(const Parser *parser);
uint32_t parse_return_point(Parser *parser); /* `#k`, or else 0 */

/* parse_stmt.c and parse_block.c */

AstStmt *new_stmt(Parser *parser, AstStmtKind kind, const Token *start);
AstStmt *finish_stmt(Parser *parser, AstStmt *stmt);
AstStmt *parse_bare_statement(Parser *parser); /* with no contract before it */
AstStmt *parse_substatement(Parser *parser);
AstStmt *parse_labelled_body(Parser *parser, AstStmt *labelled);
bool starts_contextual_statement(const Parser *parser); /* `yield x` or `call f() {` */
AstStmt *parse_block(Parser *parser);
AstStmt *parse_local_variables(Parser *parser, Prefix *prefix); /* with no `;` */

/* Reads up to the `}` of a block or the next label of a switch. */
AstStmtList parse_statements(Parser *parser);

/* parse_class.c and parse_method.c */

bool starts_class(const Token *token);
AstClass *parse_class(Parser *parser, const Prefix *prefix);
AstClass *parse_anonymous_class(Parser *parser);
void parse_member_prefix(Parser *parser, AstClass *owner, Prefix *prefix);
void parse_declaration(Parser *parser, AstClass *owner, Prefix *prefix);

/* Reads a method or constructor from its name on. `method` has what came before. */
void parse_method_rest(Parser *parser, AstClass *owner, Prefix *prefix, AstMethod *method);

/* parse_contract_expr.c */

AstExpr *new_form(Parser *parser, AstFormKind kind, const Token *start);
AstExpr *new_true(Parser *parser);
void form_add(Parser *parser, AstExpr *form, AstExpr *operand);
const char *jml_feature(Parser *parser, const Token *word);

/* Each returns NULL if what comes next is plain Java. */
AstExpr *parse_contract_primary(Parser *parser);
AstExpr *parse_contract_suffix(Parser *parser, AstExpr *target, const Token *start);

/* parse_clause.c */

/* The clause that starts at `token`, or NULL. */
const ClauseWord *clause_at(const Token *token);
AstClause *parse_clause(Parser *parser);
AstClause *new_unsupported_clause(Parser *parser, const Token *word);

/* Whether `accessible m: ...` starts at `token`, which belongs to the class. */
bool starts_dependency(const Token *token);

/* Whether `token` starts something that may follow a clause. */
bool starts_contract_item(const Token *token);

/* Like parser_recover, for the item of a contract that began at `start`. */
bool recover_in_contract(Parser *parser, const Token *start);

/* Fails at something that is no item of a contract. */
void fail_contract_item(Parser *parser);

/* parse_contract.c */

bool starts_spec_case(const Token *token);

/* Adds a case to the contract of `prefix`. `modifiers` stood before it. */
void parse_spec_case(Parser *parser, Prefix *prefix, Prefix *modifiers);

/* Reports the contract of `prefix`, if there is one, as misplaced before `what`. */
void refuse_contract(Parser *parser, const Prefix *prefix, const char *what);
void attach_statement_contract(Parser *parser, AstStmt *stmt, AstContract *contract);

/* The contract of `prefix`, with its unsupported modifier as a clause of each case; or NULL. */
AstContract *method_contract(Parser *parser, const Prefix *prefix);

/* parse_class_contract.c */

/* Reads a contract comment among the members of `owner`, or before a top-level class if that is
 * NULL. What belongs to the next declaration is left in `prefix`. */
void parse_member_comment(Parser *parser, AstClass *owner, Prefix *prefix);
void add_class_clause(Parser *parser, AstClass *owner, AstClause *clause);
void attach_class_prefix(Parser *parser, AstClass *declared, const Prefix *prefix);

/* parser.c */

AstName parse_dotted_name(Parser *parser);
void parse_import(Parser *parser);
