/* language/mir/read.c: from a file of MIR to a Program.
 *
 * llc writes a stream of YAML documents: first the module's IR, as one block of text, and then one
 * document per function. The tiny form is a function's body with nothing around it:
 *     %product = MADDXrrr %a, %b, $xzr    ; registers need no class
 * Read next: language/mir/reader.h. */
#include "language/mir/mir.h"

#include "base/guess.h"
#include "base/source.h"
#include "language/mir/document.h"
#include "program/ir/ir.h"

/* Past blank lines, comments and YAML's directives. */
static const char *skip_preamble(const char *line) {
    for (; *line; line = next_line(line)) {
        const char *at = skip_blanks(line);
        if (!char_is(*at, CHAR_END) && *at != '#' && !accept(&at, "%YAML ") &&
            !accept(&at, "%TAG "))
            break;
    }
    return line;
}

/* YAML opens with a marker, or with a key other than those that a body has too. */
static bool is_yaml(const char *line) {
    const char *at = skip_blanks(line);
    Str key = word_at(at + (*at == '"'));
    const char *colon = skip_blanks(str_end(key) + (*at == '"' && *str_end(key) == '"'));
    return mir_is_document_marker(line) ||
           (char_is(*key.text, CHAR_LOWER) && colon[0] == ':' && colon[1] != ':' &&
            !starts_with_any(key, "bb.|liveins$|successors$|"));
}

/* Where the embedded IR starts, or NULL. */
static const char *find_ir(const Source *source) {
    const char *at = skip_preamble(source->text);
    return accept(&at, "---") && mir_opens_block_scalar(at) ? next_line(at) : NULL;
}

Str mir_triple(const Source *source) {
    for (const char *line = find_ir(source); line && *line && !mir_is_document_marker(line);
         line = next_line(line)) {
        const char *at = skip_blanks(line);
        if (!accept(&at, "target"))
            continue;
        at = skip_blanks(at);
        if (!accept(&at, "triple"))
            continue;
        at += strcspn(at, "\"\n");
        if (accept(&at, "\""))
            return (Str){at, strcspn(at, "\"\n")};
    }
    return (Str){0};
}

/* A stand-alone model may well have opcodes that look like mnemonics. */
static bool check_language(Reader *reader) {
    switch (guess_language(reader->source)) {
    case LOOKS_LIKE_IR:
        return READER_ERROR(reader, NULL, "this is LLVM IR; " MIR_FROM_IR("FILE.ll"));
    case LOOKS_LIKE_C:
        return READER_ERROR(reader, NULL, "this is C or C++; " MIR_FROM_C);
    case LOOKS_LIKE_ASSEMBLY:
        return reader->isa->is_stand_alone ||
               READER_ERROR(reader, NULL, "this looks like assembly; if it is, name it FILE.s");
    default:
        return true;
    }
}

static bool check_triple(Reader *reader, Str triple) {
    const Isa *own = isa_for_triple(triple);
    if (!triple.size || own == reader->isa || reader->isa->is_stand_alone)
        return true;
    if (own)
        return READER_ERROR(reader, triple.text,
                            "this file is for %s, not for %s; drop -mtriple, or use -mtriple=%s",
                            own->name, reader->isa->name, own->name);
    TargetNames known = target_names("or");
    return READER_ERROR(reader, triple.text,
                        "this file is for '%.*s'; compile it with -mtriple=%s (clang: --target=)",
                        STR_ARG(triple), known.text);
}

static bool add_function(Reader *reader, Str body, FunctionList *functions) {
    reader->function.frame.stack_alignment =
        ir_layout(reader->function.ir, reader->isa->target->data_layout).stack_alignment;
    return (!body.text || mir_read_body(reader, body)) && mir_end_function(reader) &&
           READER_PUSH(reader, functions, reader->function);
}

static bool read_tiny_form(Reader *reader, FunctionList *functions) {
    const Source *source = reader->source;
    reader->is_tiny = true;
    mir_begin_function(reader);
    reader->function.name = str_of("main");
    return check_language(reader) &&
           add_function(reader, (Str){source->text, source->size}, functions) &&
           (reader->instrs.count || READER_ERROR(reader, NULL, "there are no instructions"));
}

static bool read_document(Reader *reader, Outline *outline, FunctionList *functions) {
    const char *start = reader->at;
    Function *function = &reader->function;
    mir_begin_function(reader);
    if (!mir_cut_document(reader, outline) || !mir_read_facts(reader, outline))
        return false;
    if (!function->name.text)
        return !outline->body.text || READER_ERROR(reader, start, "this function has no 'name:'");
    if (!outline->body.text)
        diag_warn(reader->diag, reader->source, NULL, "function '%.*s' has no 'body:'",
                  STR_ARG(function->name));
    function->ir = ir_find_function(reader->tags.metadata.module, function->name);
    function->is_optnone = ir_has_attribute(function->ir, "optnone");
    const char *end = reader->at;
    bool is_added = add_function(reader, outline->body, functions);
    reader->at = end;
    return is_added;
}

bool mir_read_documents(Reader *reader, const char *end, FunctionList *functions) {
    Outline outline = {0};
    while ((reader->at = skip_preamble(reader->at)) < end)
        if (*reader->at == '.' && mir_is_document_marker(reader->at))
            reader->at = next_line(reader->at);
        else if (!read_document(reader, &outline, functions))
            return false;
    return true;
}

static bool read_yaml(Reader *reader, Program *program, uint32_t threads, FunctionList *functions) {
    Str triple = mir_triple(reader->source);
    reader->is_compiled = triple.size;
    if (!check_triple(reader, triple))
        return false;
    /* As in llc, -mtriple wins. But a bare -mtriple=aarch64 says nothing of the system. */
    if (triple.size && !triple_system(reader->isa->target, program->triple).size)
        program->triple = triple;
    const char *ir = find_ir(reader->source);
    if (ir) {
        reader->at = mir_section_end(reader->source, reader->at);
        if (*reader->at && !mir_is_document_marker(reader->at))
            return READER_ERROR(reader, reader->at, "expected indented IR, or '---' to end it");
        program->ir = ir_read(reader->arena, str_between(ir, reader->at),
                              reader->isa->target->data_layout, reader->diag);
        if (!program->ir)
            return false;
        reader->tags.metadata.module = program->ir;
    }
    return mir_read_in_parts(reader, threads, functions) ||
           mir_read_documents(reader, reader->source->text + reader->source->size, functions);
}

static bool read_program(Reader *reader, Program *program, uint32_t threads) {
    FunctionList functions = {0};
    reader->at = skip_preamble(reader->source->text);
    if (!(is_yaml(reader->at) ? read_yaml(reader, program, threads, &functions)
                              : read_tiny_form(reader, &functions)))
        return false;
    program->functions = READER_KEEP(reader, functions);
    program->function_count = functions.count;
    program->has_probabilities = reader->is_compiled || reader->has_weights;
    program->may_be_renamed = reader->is_tiny;
    return reader->arena->failed ? diag_no_memory(reader->diag)
                                 : mir_report_unknowns(reader, program);
}

void mir_open_reader(Reader *reader, Arena *arena, const Source *source, const Isa *isa,
                     Diag *diag) {
    *reader = (Reader){.arena = arena, .source = source, .isa = isa, .diag = diag};
    reader->tags = (TagReader){.arena = arena, .metadata = {.arena = &reader->scratch}};
    reader->recent_opcodes = recent_new(&reader->scratch, source);
    reader->recent_registers = recent_new(&reader->scratch, source);
    reader->recent_classes = recent_new(&reader->scratch, source);
}

const Program *mir_read(Arena *arena, const Source *source, const ReadOptions *options,
                        Diag *diag) {
    const Isa *isa = options->isa;
    Program *program = ARENA_NEW(arena, Program, 1);
    Str triple = str_of(arena_printf(arena, "%.*s", STR_ARG(options->triple)));
    if (!program || !triple.text) {
        diag_no_memory(diag);
        return NULL;
    }
    *program = (Program){.source = source, .language = &mir_language, .isa = isa, .triple = triple};
    Reader reader;
    mir_open_reader(&reader, arena, source, isa, diag);
    bool is_read = read_program(&reader, program, options->threads);
    arena_free(&reader.scratch);
    return is_read ? program : NULL;
}

const Language mir_language = {
    .id = BBSCHED_MIR,
    .name = "MIR",
    .suffixes = SUFFIXES(".mir"),
    .advice_to_get =
        "for MIR, schedule the output of clang -S -mllvm -stop-before=machine-scheduler",
    .advice_to_assemble =
        "for machine code, schedule the output of clang -S in place of MIR, and assemble that",
    .triple_of = mir_triple,
    .read = mir_read,
    .write = mir_write,
    .register_sigil = "$",
    .abridge = mir_abridge,
};
