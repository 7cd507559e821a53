/* token.h: the tokens of Java and of contracts. */
#pragma once

#include "core/base/name.h"

/* Tokens whose text varies, each with the words for it in a message. */
#define TOKEN_CLASSES(X)                                                                           \
  X(END, "the end of the file")                                                                    \
  X(ERROR, "an unreadable token")                                                                  \
  X(IDENTIFIER, "a name")                                                                          \
  X(INTEGER, "a number")                                                                           \
  X(REAL, "a number")                                                                              \
  X(CHARACTER, "a character")                                                                      \
  X(STRING, "a string")                                                                            \
  X(TEXT_BLOCK, "a text block")                                                                    \
  X(CONTRACT_OPEN, "a contract")                                                                   \
  X(CONTRACT_CLOSE, "the end of the contract")                                                     \
  X(BACKSLASH_WORD, "a JML word")                                                                  \
  X(INFORMAL, "an informal description")

// clang-format off
#define TOKEN_KEYWORDS(X)                                                                          \
  X(ABSTRACT, "abstract") X(ASSERT, "assert") X(BOOLEAN, "boolean") X(BREAK, "break")              \
  X(BYTE, "byte") X(CASE, "case") X(CATCH, "catch") X(CHAR, "char") X(CLASS, "class")              \
  X(CONST, "const") X(CONTINUE, "continue") X(DEFAULT, "default") X(DO, "do") X(DOUBLE, "double")  \
  X(ELSE, "else") X(ENUM, "enum") X(EXTENDS, "extends") X(FALSE, "false") X(FINAL, "final")        \
  X(FINALLY, "finally") X(FLOAT, "float") X(FOR, "for") X(GOTO, "goto") X(IF, "if")                \
  X(IMPLEMENTS, "implements") X(IMPORT, "import") X(INSTANCEOF, "instanceof") X(INT, "int")        \
  X(INTERFACE, "interface") X(LONG, "long") X(NATIVE, "native") X(NEW, "new") X(NULL, "null")      \
  X(PACKAGE, "package") X(PRIVATE, "private") X(PROTECTED, "protected") X(PUBLIC, "public")        \
  X(RETURN, "return") X(SHORT, "short") X(STATIC, "static") X(STRICTFP, "strictfp")                \
  X(SUPER, "super") X(SWITCH, "switch") X(SYNCHRONIZED, "synchronized") X(THIS, "this")            \
  X(THROW, "throw") X(THROWS, "throws") X(TRANSIENT, "transient") X(TRUE, "true") X(TRY, "try")    \
  X(VOID, "void") X(VOLATILE, "volatile") X(WHILE, "while") X(UNDERSCORE, "_")

#define TOKEN_PUNCTUATION(X)                                                                       \
  X(LEFT_PAREN, "(") X(RIGHT_PAREN, ")") X(LEFT_BRACE, "{") X(RIGHT_BRACE, "}")                    \
  X(LEFT_BRACKET, "[") X(RIGHT_BRACKET, "]") X(SEMICOLON, ";") X(COMMA, ",") X(DOT, ".")           \
  X(ELLIPSIS, "...") X(AT, "@") X(DOUBLE_COLON, "::") X(COLON, ":") X(QUESTION, "?")               \
  X(ARROW, "->") X(HASH, "#") X(NOT, "!") X(TILDE, "~") X(INCREMENT, "++") X(DECREMENT, "--")      \
  X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(PERCENT, "%") X(AMPERSAND, "&")          \
  X(BAR, "|") X(CARET, "^") X(AND, "&&") X(OR, "||") X(EQUAL, "==") X(NOT_EQUAL, "!=")             \
  X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">") X(GREATER_EQUAL, ">=") X(SHIFT_LEFT, "<<")      \
  X(SHIFT_RIGHT, ">>") X(SHIFT_RIGHT_UNSIGNED, ">>>") X(ASSIGN, "=") X(PLUS_ASSIGN, "+=")          \
  X(MINUS_ASSIGN, "-=") X(STAR_ASSIGN, "*=") X(SLASH_ASSIGN, "/=") X(PERCENT_ASSIGN, "%=")         \
  X(AMPERSAND_ASSIGN, "&=") X(BAR_ASSIGN, "|=") X(CARET_ASSIGN, "^=") X(SHIFT_LEFT_ASSIGN, "<<=")  \
  X(SHIFT_RIGHT_ASSIGN, ">>=") X(SHIFT_RIGHT_UNSIGNED_ASSIGN, ">>>=")

#define TOKEN_CONTRACT_PUNCTUATION(X)                                                              \
  X(IMPLIES, "==>") X(IMPLIED_BY, "<==") X(EQUIVALENT, "<==>") X(INEQUIVALENT, "<=!=>")            \
  X(SUBTYPE, "<:") X(SUBTYPE_OR_EQUAL, "<:=") X(SEPARATE, "**") X(POINTS_TO, "|->")                \
  X(RANGE, "..") X(CASES_OPEN, "{|") X(CASES_CLOSE, "|}")

#define TOKEN_KINDS(X)                                                                             \
  TOKEN_CLASSES(X) TOKEN_KEYWORDS(X) TOKEN_PUNCTUATION(X) TOKEN_CONTRACT_PUNCTUATION(X)

#define TOKEN_ENUMERATOR(name, spelling) TOKEN_##name,
typedef enum {
  TOKEN_KINDS(TOKEN_ENUMERATOR)
  TOKEN_KIND_COUNT,
  TOKEN_FIRST_KEYWORD = TOKEN_ABSTRACT,
  TOKEN_FIRST_PUNCTUATION = TOKEN_LEFT_PAREN,
  TOKEN_FIRST_CONTRACT_PUNCTUATION = TOKEN_IMPLIES,
} TokenKind;
// clang-format on

/* An operator that starts with `>` is one token for each character, and each of them has the kind
 * of the longest operator that starts there. So `>>` can close two lists of type arguments. */
typedef struct Token {
  TokenKind kind : 8;
  bool in_contract;
  uint32_t start; /* offsets in the text of the Input */
  uint32_t end;
  uint32_t to_partner; /* of an opening bracket: how many tokens on it is closed; 0 if never */
  Name name;           /* of an identifier, backslash word, `_`, or keyword in a contract */
} Token;

/* The text of a keyword or of punctuation, else a description of the kind. */
const char *token_spelling(TokenKind kind);

static inline bool token_is_keyword(TokenKind kind) {
  return kind >= TOKEN_FIRST_KEYWORD && kind < TOKEN_FIRST_PUNCTUATION;
}

/* Whether the token is the identifier or backslash word `word`. */
bool token_is_word(const Token *token, const char *word);

/* Whether the token starts with `>`, and so can close type arguments. */
bool token_closes_angle(TokenKind kind);
