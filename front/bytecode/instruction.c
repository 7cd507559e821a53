#include "front/bytecode/instruction.h"

#include "front/java/classfile/constant_pool.h"

#include <glib.h>
#include <stdlib.h>

/* The first opcode of each run of like ones, by its name in the JVMS. */
typedef enum {
  NOP = 0,
  ACONST_NULL = 1,
  ICONST_M1 = 2,
  LCONST_0 = 9,
  FCONST_0 = 11,
  DCONST_0 = 14,
  BIPUSH = 16,
  SIPUSH = 17,
  LDC = 18,
  ILOAD = 21,
  ILOAD_0 = 26,
  IALOAD = 46,
  ISTORE = 54,
  ISTORE_0 = 59,
  IASTORE = 79,
  POP = 87,
  IADD = 96,
  ISHL = 120,
  IINC = 132,
  I2L = 133,
  LCMP = 148,
  IFEQ = 153,
  IF_ICMPEQ = 159,
  IF_ACMPEQ = 165,
  GOTO = 167,
  JSR = 168,
  RET = 169,
  TABLESWITCH = 170,
  LOOKUPSWITCH = 171,
  IRETURN = 172,
  RETURN = 177,
  GETSTATIC = 178,
  PUTSTATIC = 179,
  GETFIELD = 180,
  PUTFIELD = 181,
  INVOKEVIRTUAL = 182,
  INVOKESPECIAL = 183,
  INVOKESTATIC = 184,
  INVOKEINTERFACE = 185,
  INVOKEDYNAMIC = 186,
  NEW = 187,
  NEWARRAY = 188,
  ANEWARRAY = 189,
  ARRAYLENGTH = 190,
  ATHROW = 191,
  CHECKCAST = 192,
  INSTANCEOF = 193,
  MONITORENTER = 194,
  MONITOREXIT = 195,
  WIDE = 196,
  MULTIANEWARRAY = 197,
  IFNULL = 198,
  IFNONNULL = 199,
  GOTO_W = 200,
  JSR_W = 201,
} Opcode;

/* The order of the types within a run. The last three are the arrays of narrow integers. */
static const TypeKind KINDS[] = {TYPE_INT,       TYPE_LONG, TYPE_FLOAT, TYPE_DOUBLE,
                                 TYPE_REFERENCE, TYPE_INT,  TYPE_INT,   TYPE_INT};

static const char CONSTANT_BOOTSTRAPS[] = "java/lang/invoke/ConstantBootstraps";

typedef struct Decoder {
  Arena *arena;
  ClassReader reader;
  const ClassFile *file;
  ClassFileBytes rest; /* of the instructions */
  uint32_t size;
  bool is_wide;
  JvmInstruction next;
} Decoder;

static uint32_t take_unsigned(Decoder *decoder, size_t size) {
  return (uint32_t)class_reader_number(&decoder->reader, &decoder->rest, size);
}

static int32_t take_signed(Decoder *decoder, size_t size) {
  uint32_t bits = take_unsigned(decoder, size);
  return size == 1 ? (int8_t)bits : size == 2 ? (int16_t)bits : (int32_t)bits;
}

static uint16_t take_index(Decoder *decoder) {
  return (uint16_t)take_unsigned(decoder, 2);
}

/* It stays an offset until all instructions are known. */
static void take_target(Decoder *decoder, size_t size) {
  LIST_PUSH(decoder->arena, &decoder->next.targets,
            decoder->next.offset + (uint32_t)take_signed(decoder, size));
}

/* The constant pool */

static MemberReference name_and_type(ClassReader *reader, uint16_t index) {
  ClassFileBytes contents = pool_contents(reader, index, POOL_NAME_AND_TYPE);
  MemberReference member = {.owner = "",
                            .name = pool_text(reader, class_reader_u2(reader, &contents))};
  member.descriptor = pool_text(reader, class_reader_u2(reader, &contents));
  return member;
}

static MemberReference member_at(ClassReader *reader, uint16_t index, MemberUse use) {
  PoolTag tag = pool_tag(reader, index);
  bool is_member = tag == POOL_FIELD || tag == POOL_INTERFACE_METHOD;
  ClassFileBytes contents = pool_contents(reader, index, is_member ? tag : POOL_METHOD);
  const char *owner = pool_class(reader, class_reader_u2(reader, &contents));
  MemberReference member = name_and_type(reader, class_reader_u2(reader, &contents));
  member.owner = owner;
  member.use = use;
  return member;
}

static MemberReference handle_at(ClassReader *reader, uint16_t index) {
  /* By the kind of handle, from 1 (JVMS 5.4.3.5). */
  static const MemberUse USES[] = {USE_VIRTUAL, USE_STATIC,      USE_VIRTUAL,
                                   USE_STATIC,  USE_VIRTUAL,     USE_STATIC,
                                   USE_SPECIAL, USE_CONSTRUCTOR, USE_VIRTUAL};
  ClassFileBytes contents = pool_contents(reader, index, POOL_METHOD_HANDLE);
  uint64_t kind = class_reader_number(reader, &contents, 1) - 1;
  if (kind >= G_N_ELEMENTS(USES))
    class_reader_fail(reader, "it has a method handle of no known kind");
  return member_at(reader, class_reader_u2(reader, &contents), USES[kind % G_N_ELEMENTS(USES)]);
}

/* The row of the BootstrapMethods attribute: a handle, a count, and that many arguments. */
static ClassFileBytes bootstrap_row(Decoder *decoder, uint16_t index) {
  ClassReader *reader = &decoder->reader;
  ClassFileBytes rest = decoder->file->bootstrap_methods;
  if (index >= class_reader_u2(reader, &rest))
    class_reader_fail(reader, "it refers to a bootstrap method that it does not have");
  for (uint16_t skipped = 0; skipped < index && !reader->fault; skipped++) {
    class_reader_u2(reader, &rest);
    class_reader_take(reader, &rest, (size_t)class_reader_u2(reader, &rest) * 2);
  }
  return rest;
}

/* Is the constant made by a call of `owner.of` with `count` arguments? Then gives those. */
static bool is_made_by(Decoder *decoder, uint16_t index, const char *owner, uint16_t count,
                       ClassFileBytes *arguments) {
  ClassReader *reader = &decoder->reader;
  if (pool_tag(reader, index) != POOL_DYNAMIC)
    return false;
  ClassFileBytes contents = pool_contents(reader, index, POOL_DYNAMIC);
  *arguments = bootstrap_row(decoder, class_reader_u2(reader, &contents));
  MemberReference bootstrap = handle_at(reader, class_reader_u2(reader, arguments));
  if (!g_str_equal(bootstrap.owner, CONSTANT_BOOTSTRAPS) ||
      !g_str_equal(bootstrap.name, "invoke") || class_reader_u2(reader, arguments) != count + 1)
    return false;
  MemberReference maker = handle_at(reader, class_reader_u2(reader, arguments));
  return g_str_equal(maker.owner, owner) && g_str_equal(maker.name, "of");
}

/* Those that label a switch are understood: `int.class` and `EnumDesc.of(ClassDesc.of(class),
 * name)`. */
static void decode_dynamic(Decoder *decoder, uint16_t index, Loadable *loadable) {
  ClassReader *reader = &decoder->reader;
  ClassFileBytes of_constant;
  ClassFileBytes of_class;
  ClassFileBytes contents = pool_contents(reader, index, POOL_DYNAMIC);
  ClassFileBytes row = bootstrap_row(decoder, class_reader_u2(reader, &contents));
  MemberReference bootstrap = handle_at(reader, class_reader_u2(reader, &row));
  if (g_str_equal(bootstrap.owner, CONSTANT_BOOTSTRAPS) &&
      g_str_equal(bootstrap.name, "primitiveClass")) {
    loadable->kind = LOADABLE_PRIMITIVE_CLASS;
    loadable->text = name_and_type(reader, class_reader_u2(reader, &contents)).name;
    return;
  }
  loadable->kind = LOADABLE_DYNAMIC;
  if (!is_made_by(decoder, index, "java/lang/Enum$EnumDesc", 2, &of_constant) ||
      !is_made_by(decoder, class_reader_u2(reader, &of_constant), "java/lang/constant/ClassDesc", 1,
                  &of_class))
    return;
  ClassFileBytes class = pool_contents(reader, class_reader_u2(reader, &of_class), POOL_STRING);
  loadable->kind = LOADABLE_ENUM_CONSTANT;
  loadable->text = pool_text(reader, class_reader_u2(reader, &class));
  loadable->constant =
      pool_constant(reader, class_reader_u2(reader, &of_constant), "Ljava/lang/String;");
}

static Loadable loadable_at(Decoder *decoder, uint16_t index) {
  ClassReader *reader = &decoder->reader;
  static const char *const NUMBERS[] = {"I", "F", "J", "D"};
  Loadable loadable = {.text = "", .member = {.owner = "", .name = "", .descriptor = ""}};
  PoolTag tag = pool_tag(reader, index);
  if (tag == POOL_CLASS) {
    loadable.kind = LOADABLE_CLASS;
    loadable.text = pool_class(reader, index);
  } else if (tag == POOL_METHOD_TYPE) {
    ClassFileBytes contents = pool_contents(reader, index, tag);
    loadable.kind = LOADABLE_METHOD_TYPE;
    loadable.text = pool_text(reader, class_reader_u2(reader, &contents));
  } else if (tag == POOL_METHOD_HANDLE) {
    loadable.kind = LOADABLE_HANDLE;
    loadable.member = handle_at(reader, index);
  } else if (tag == POOL_DYNAMIC) {
    decode_dynamic(decoder, index, &loadable);
  } else {
    bool is_number = tag >= POOL_INTEGER && tag <= POOL_DOUBLE;
    loadable.constant = pool_constant(
        reader, index, is_number ? NUMBERS[tag - POOL_INTEGER] : "Ljava/lang/String;");
  }
  return loadable;
}

static const Bootstrap *bootstrap_at(Decoder *decoder, uint16_t index) {
  ClassReader *reader = &decoder->reader;
  ClassFileBytes rest = bootstrap_row(decoder, index);
  Bootstrap *bootstrap = ARENA_NEW(decoder->arena, Bootstrap);
  bootstrap->method = handle_at(reader, class_reader_u2(reader, &rest));
  for (uint16_t left = class_reader_u2(reader, &rest); left > 0 && !reader->fault; left--)
    LIST_PUSH(decoder->arena, &bootstrap->arguments,
              loadable_at(decoder, class_reader_u2(reader, &rest)));
  return bootstrap;
}

/* Each of these decodes the operands of one range of opcodes, and gives their kind. */

static JvmOpcode decode_constant(Decoder *decoder, int opcode) {
  Constant *constant = &decoder->next.constant;
  if (opcode >= LDC) {
    uint16_t index = (uint16_t)take_unsigned(decoder, opcode == LDC ? 1 : 2);
    Loadable loadable = loadable_at(decoder, index);
    if (loadable.kind == LOADABLE_CLASS) {
      decoder->next.class = loadable.text;
      return JVM_PUSH_CLASS;
    }
    *constant = loadable.constant;
    return loadable.kind == LOADABLE_CONSTANT ? JVM_PUSH : JVM_UNSUPPORTED;
  }
  if (opcode >= BIPUSH)
    *constant = (Constant){TYPE_INT, .integer = take_signed(decoder, opcode == SIPUSH ? 2 : 1)};
  else if (opcode >= DCONST_0)
    *constant = (Constant){TYPE_DOUBLE, .real = opcode - DCONST_0};
  else if (opcode >= FCONST_0)
    *constant = (Constant){TYPE_FLOAT, .real = opcode - FCONST_0};
  else if (opcode >= LCONST_0)
    *constant = (Constant){TYPE_LONG, .integer = opcode - LCONST_0};
  else if (opcode >= ICONST_M1)
    *constant = (Constant){TYPE_INT, .integer = opcode - ICONST_M1 - 1};
  else
    *constant = (Constant){TYPE_REFERENCE, .string = NULL};
  return JVM_PUSH;
}

/* The stores lie in the same order as the loads. */
static JvmOpcode decode_transfer(Decoder *decoder, int opcode) {
  bool is_store = opcode >= ISTORE;
  int load = is_store ? opcode - (ISTORE - ILOAD) : opcode;
  if (load >= IALOAD) {
    decoder->next.kind = KINDS[load - IALOAD];
    return is_store ? JVM_ARRAY_STORE : JVM_ARRAY_LOAD;
  }
  bool is_short = load >= ILOAD_0;
  decoder->next.kind = KINDS[is_short ? (load - ILOAD_0) / 4 : load - ILOAD];
  decoder->next.local =
      is_short ? (uint32_t)(load - ILOAD_0) % 4 : take_unsigned(decoder, decoder->is_wide ? 2 : 1);
  return is_store ? JVM_STORE : JVM_LOAD;
}

static JvmOpcode decode_shuffle(Decoder *decoder, int opcode) {
  static const Shuffle SHUFFLES[] = {{1, ""},      {2, ""},       {1, "00"},
                                     {2, "101"},   {3, "2012"},   {2, "0101"},
                                     {3, "12012"}, {4, "230123"}, {2, "10"}};
  decoder->next.shuffle = SHUFFLES[opcode - POP];
  return JVM_SHUFFLE;
}

static JvmOpcode decode_arithmetic(Decoder *decoder, int opcode) {
  static const Operator OF_NUMBERS[] = {OP_ADD,    OP_SUBTRACT,  OP_MULTIPLY,
                                        OP_DIVIDE, OP_REMAINDER, OP_NEGATE};
  static const Operator OF_BITS[] = {OP_SHIFT_LEFT, OP_SHIFT_RIGHT, OP_SHIFT_RIGHT_UNSIGNED,
                                     OP_AND,        OP_OR,          OP_XOR};
  JvmInstruction *next = &decoder->next;
  if (opcode == IINC) {
    next->local = take_unsigned(decoder, decoder->is_wide ? 2 : 1);
    next->number = take_signed(decoder, decoder->is_wide ? 2 : 1);
    return JVM_INCREMENT;
  }
  next->op = opcode < ISHL ? OF_NUMBERS[(opcode - IADD) / 4] : OF_BITS[(opcode - ISHL) / 2];
  next->kind = KINDS[opcode < ISHL ? (opcode - IADD) % 4 : (opcode - ISHL) % 2];
  return JVM_OPERATION;
}

/* Each of the four kinds converts to the three others, and then int to the narrow ones. */
static JvmOpcode decode_conversion(Decoder *decoder, int opcode) {
  static const TypeKind NARROW[] = {TYPE_BYTE, TYPE_CHAR, TYPE_SHORT};
  int from = (opcode - I2L) / 3;
  int other = (opcode - I2L) % 3;
  decoder->next.kind = from < 4 ? KINDS[from] : TYPE_INT;
  decoder->next.result = from < 4 ? KINDS[other + (other >= from)] : NARROW[other];
  return JVM_CONVERT;
}

static JvmOpcode decode_comparison(Decoder *decoder, int opcode) {
  static const Operator TESTS[] = {OP_EQUAL,         OP_NOT_EQUAL, OP_LESS,
                                   OP_GREATER_EQUAL, OP_GREATER,   OP_LESS_EQUAL};
  JvmInstruction *next = &decoder->next;
  if (opcode < IFEQ) {
    next->kind = KINDS[1 + ((opcode - LCMP + 1) / 2)];
    next->number = (opcode - LCMP) % 2 ? -1 : 1;
    return JVM_COMPARE;
  }
  next->kind = opcode >= IF_ACMPEQ ? TYPE_REFERENCE : TYPE_INT;
  next->op = TESTS[opcode >= IFNULL ? opcode - IFNULL : (opcode - IFEQ) % 6];
  take_target(decoder, 2);
  return opcode < IF_ICMPEQ || opcode >= IFNULL ? JVM_IF_ZERO : JVM_IF_COMPARE;
}

static JvmOpcode decode_switch(Decoder *decoder, bool is_table) {
  ClassReader *reader = &decoder->reader;
  JvmInstruction *next = &decoder->next;
  class_reader_take(reader, &decoder->rest, 3 - (next->offset % 4));
  uint32_t otherwise = next->offset + take_unsigned(decoder, 4);
  int64_t first = is_table ? take_signed(decoder, 4) : 1;
  int64_t last = take_signed(decoder, 4);
  for (int64_t at = first; at <= last && !reader->fault; at++) {
    LIST_PUSH(decoder->arena, &next->keys, is_table ? (int32_t)at : take_signed(decoder, 4));
    take_target(decoder, 4);
    if (LIST_LAST(next->targets) == otherwise) {
      next->keys.count--;
      next->targets.count--;
    }
  }
  LIST_PUSH(decoder->arena, &next->targets, otherwise);
  return JVM_SWITCH;
}

static JvmOpcode decode_member(Decoder *decoder, int opcode) {
  ClassReader *reader = &decoder->reader;
  uint16_t index = take_index(decoder);
  if (opcode >= INVOKEINTERFACE)
    take_index(decoder); /* a count that the descriptor gives too, and zeros */
  if (opcode == INVOKEDYNAMIC) {
    ClassFileBytes contents = pool_contents(reader, index, POOL_INVOKE_DYNAMIC);
    decoder->next.bootstrap = bootstrap_at(decoder, class_reader_u2(reader, &contents));
    decoder->next.member = name_and_type(reader, class_reader_u2(reader, &contents));
    return JVM_INVOKE_DYNAMIC;
  }
  MemberUse use = opcode == INVOKESPECIAL ? USE_SPECIAL : USE_VIRTUAL;
  if (opcode <= PUTSTATIC || opcode == INVOKESTATIC)
    use = USE_STATIC;
  decoder->next.member = member_at(reader, index, use);
  if (opcode > PUTFIELD)
    return JVM_INVOKE;
  return opcode == GETSTATIC || opcode == GETFIELD ? JVM_GET_FIELD : JVM_PUT_FIELD;
}

static JvmOpcode decode_new_array(Decoder *decoder, int opcode) {
  static const char *const PRIMITIVE[] = {"[Z", "[C", "[F", "[D", "[B", "[S", "[I", "[J"};
  enum { FIRST_PRIMITIVE = 4 };
  ClassReader *reader = &decoder->reader;
  JvmInstruction *next = &decoder->next;
  if (opcode == NEWARRAY) {
    uint32_t which = take_unsigned(decoder, 1) - FIRST_PRIMITIVE;
    if (which >= G_N_ELEMENTS(PRIMITIVE))
      class_reader_fail(reader, "it makes an array of no known type");
    next->class = PRIMITIVE[which % G_N_ELEMENTS(PRIMITIVE)];
  } else {
    next->class = pool_class(reader, take_index(decoder));
  }
  if (opcode == ANEWARRAY)
    next->class =
        arena_format(decoder->arena, next->class[0] == '[' ? "[%s" : "[L%s;", next->class);
  next->number = opcode == MULTIANEWARRAY ? (int32_t)take_unsigned(decoder, 1) : 1;
  return JVM_NEW_ARRAY;
}

static JvmOpcode decode_single(Decoder *decoder, int opcode) {
  switch (opcode) {
  case NOP:
    return JVM_NOP;
  case GOTO:
  case GOTO_W:
    take_target(decoder, opcode == GOTO ? 2 : 4);
    return JVM_GOTO;
  case JSR:
  case JSR_W:
    take_unsigned(decoder, opcode == JSR ? 2 : 4);
    return JVM_UNSUPPORTED;
  case RET:
    take_unsigned(decoder, decoder->is_wide ? 2 : 1);
    return JVM_UNSUPPORTED;
  case TABLESWITCH:
  case LOOKUPSWITCH:
    return decode_switch(decoder, opcode == TABLESWITCH);
  case NEW:
  case CHECKCAST:
  case INSTANCEOF:
    decoder->next.class = pool_class(&decoder->reader, take_index(decoder));
    return opcode == NEW ? JVM_NEW : opcode == CHECKCAST ? JVM_CAST : JVM_INSTANCE_OF;
  case NEWARRAY:
  case ANEWARRAY:
  case MULTIANEWARRAY:
    return decode_new_array(decoder, opcode);
  case ARRAYLENGTH:
    return JVM_LENGTH;
  case ATHROW:
    return JVM_THROW;
  case MONITORENTER:
    return JVM_MONITOR_ENTER;
  case MONITOREXIT:
    return JVM_MONITOR_EXIT;
  case IFNULL:
  case IFNONNULL:
    return decode_comparison(decoder, opcode);
  default:
    class_reader_fail(&decoder->reader, "it has an instruction of no known kind");
    return JVM_UNSUPPORTED;
  }
}

static JvmOpcode decode_operands(Decoder *decoder, int opcode) {
  if (opcode >= ACONST_NULL && opcode < ILOAD)
    return decode_constant(decoder, opcode);
  if (opcode >= ILOAD && opcode < POP)
    return decode_transfer(decoder, opcode);
  if (opcode >= POP && opcode < IADD)
    return decode_shuffle(decoder, opcode);
  if (opcode >= IADD && opcode <= IINC)
    return decode_arithmetic(decoder, opcode);
  if (opcode >= I2L && opcode < LCMP)
    return decode_conversion(decoder, opcode);
  if (opcode >= LCMP && opcode < GOTO)
    return decode_comparison(decoder, opcode);
  if (opcode >= GETSTATIC && opcode <= INVOKEDYNAMIC)
    return decode_member(decoder, opcode);
  if (opcode < IRETURN || opcode > RETURN)
    return decode_single(decoder, opcode);
  decoder->next.kind = opcode == RETURN ? TYPE_VOID : KINDS[opcode - IRETURN];
  return JVM_RETURN;
}

/* The whole attribute */

static void decode_instructions(Decoder *decoder, JvmCode *code) {
  while (decoder->rest.size > 0 && !decoder->reader.fault) {
    decoder->next = (JvmInstruction){.offset = decoder->size - (uint32_t)decoder->rest.size};
    int opcode = (int)take_unsigned(decoder, 1);
    decoder->is_wide = opcode == WIDE;
    if (decoder->is_wide)
      opcode = (int)take_unsigned(decoder, 1);
    decoder->next.opcode = decode_operands(decoder, opcode);
    LIST_PUSH(decoder->arena, &code->instructions, decoder->next);
  }
  if (code->instructions.count == 0 || jvm_falls_through(&LIST_LAST(code->instructions)))
    class_reader_fail(&decoder->reader, "its code runs past its end");
}

static int compare_offset(const void *offset, const void *instruction) {
  int64_t difference =
      (int64_t) * (const uint32_t *)offset - ((const JvmInstruction *)instruction)->offset;
  return (difference > 0) - (difference < 0);
}

static uint32_t index_at(Decoder *decoder, const JvmCode *code, uint32_t offset) {
  const JvmInstruction *found = bsearch(&offset, code->instructions.items, code->instructions.count,
                                        sizeof *found, compare_offset);
  if (!found)
    class_reader_fail(&decoder->reader, "its code refers to a place where no instruction starts");
  return found ? (uint32_t)(found - code->instructions.items) : 0;
}

static JvmHandler take_handler(Decoder *decoder, const JvmCode *code) {
  JvmHandler handler = {.first = index_at(decoder, code, take_index(decoder))};
  uint32_t end = take_index(decoder);
  handler.end = end == decoder->size ? code->instructions.count : index_at(decoder, code, end);
  handler.target = index_at(decoder, code, take_index(decoder));
  uint16_t class = take_index(decoder);
  handler.class = class ? pool_class(&decoder->reader, class) : "java/lang/Throwable";
  return handler;
}

const JvmCode *jvm_decode(Arena *arena, Arena *constants, const ClassFile *file,
                          const ClassFileMember *method, const char **fault) {
  Decoder decoder = {
      .arena = arena, .reader = {.arena = constants, .pool = file->pool}, .file = file};
  ClassReader *reader = &decoder.reader;
  ClassFileBytes attribute = method->code;
  JvmCode *code = ARENA_NEW(arena, JvmCode);
  code->stack_size = class_reader_u2(reader, &attribute);
  code->local_count = class_reader_u2(reader, &attribute);
  decoder.size = (uint32_t)class_reader_number(reader, &attribute, 4);
  if (decoder.size > UINT16_MAX)
    class_reader_fail(reader, "its code is too long");
  decoder.rest = class_reader_take(reader, &attribute, decoder.size);
  decode_instructions(&decoder, code);
  LIST_EACH (instruction, code->instructions) {
    LIST_EACH (offset, instruction.targets)
      instruction.targets.items[offset_index] = index_at(&decoder, code, offset);
  }
  decoder.rest = attribute;
  for (uint16_t left = take_index(&decoder); left > 0 && !reader->fault; left--)
    LIST_PUSH(arena, &code->handlers, take_handler(&decoder, code));
  *fault = reader->fault;
  return reader->fault ? NULL : code;
}

bool jvm_falls_through(const JvmInstruction *instruction) {
  JvmOpcode opcode = instruction->opcode;
  return opcode != JVM_GOTO && opcode != JVM_SWITCH && opcode != JVM_RETURN &&
         opcode != JVM_THROW && opcode != JVM_UNSUPPORTED;
}

bool jvm_may_throw(const JvmInstruction *instruction) {
  JvmOpcode opcode = instruction->opcode;
  if (opcode == JVM_OPERATION)
    return (instruction->op == OP_DIVIDE || instruction->op == OP_REMAINDER) &&
           type_kind_is_integer(instruction->kind);
  return opcode == JVM_ARRAY_LOAD || opcode == JVM_ARRAY_STORE || opcode == JVM_MONITOR_ENTER ||
         (opcode >= JVM_GET_FIELD && opcode <= JVM_CAST);
}
