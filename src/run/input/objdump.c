#include "run/input/objdump.h"

#include "base/scan.h"
#include "base/splice.h"
#include "language/disassembly/disassembly.h"
#include "language/disassembly/notation.h"
#include "program/isa/targets.h"

#include <inttypes.h>

/* "TOOL: error: 'FILE': CAUSE" */
static bool refuse_file(const Binary *binary, const ToolResult *result) {
    const char *line = strstr(result->errors.text, "error: ");
    line = line ? line + strlen("error: ") : result->errors.text;
    const char *cause = str_find(trimmed(line, line_end(line)), "': ");
    cause = cause ? cause + strlen("': ") : line;
    return diag_error(binary->diag, binary->file, NULL, "%s: %.*s",
                      *binary->file->text == '!'
                          ? "this archive is damaged, or holds other things than machine code"
                          : "this looks like machine code, but is damaged or cut short",
                      STR_ARG(trimmed(cause, line_end(cause))));
}

/* To hand over the bytes costs a copy of them. But a name must be neither an option nor a file of
 * options, and the tool prints it in a line that we read. */
static bool run(const Binary *binary, const char *tool, WordList words, Str *output) {
    const char *path = binary->file->path;
    bool is_named = binary->is_in_file && !strpbrk(path, "\n\r'") && !strstr(path, "file format");
    add_word(binary->arena, &words, "%s%s",
             !is_named      ? "-"
             : *path == '/' ? "/."
                            : "./",
             is_named ? path : "");
    if (!VEC_PUSH(binary->arena, &words, NULL) || binary->arena->failed)
        return diag_no_memory(binary->diag);
    ToolResult result = {0};
    Str bytes = {binary->file->text, is_named ? 0 : binary->file->size};
    if (!tool_run(binary->arena, tool, words.items, bytes, &result, binary->diag))
        return false;
    *output = str_of(result.output.text);
    return result.succeeded || refuse_file(binary, &result);
}

/* Left to itself, it may ask a server for a stripped program's symbols. And if it finds them in a
 * file of their own, it lists that file in the program's place, and so no code. */
static bool run_objdump(const Binary *binary, WordList words, Str *output) {
    add_word(binary->arena, &words, "--no-debuginfod");
    add_word(binary->arena, &words, "--debug-file-directory=/dev/null");
    return run(binary, "llvm-objdump", words, output);
}

/* The survey */

/* symbol = address flags section [tab size] [version] [visibility] name */
static bool add_symbol(Binary *binary, const NameMap *code_sections, Str line, Symbol symbol) {
    enum {
        FLAG_COUNT = 7
    };
    char *flags = NULL;
    symbol.address = strtoull(line.text, &flags, 16);
    if (flags == line.text || *flags++ != ' ' || str_end(line) - flags <= FLAG_COUNT ||
        flags[FLAG_COUNT - 2] == 'd')
        return true;
    binary->has_own_symbols |= flags[FLAG_COUNT - 2] != 'D';
    const char *section = flags + FLAG_COUNT + 1, *at = section + strcspn(section, " \t\n");
    const char *comma = str_find(str_between(section, at), ","); /* Mach-O's segment ends there */
    symbol.section = str_between(comma ? comma + 1 : section, at);
    if (names_get(code_sections, symbol.section) == NOT_FOUND || flags[FLAG_COUNT - 1] == 'O')
        return true;
    if (*at == '\t') {
        symbol.size = strtoull(at, NULL, 16);
        at += 1 + strcspn(at + 1, " \n");
    }
    if (flags[FLAG_COUNT - 2] == 'D' && at[0] == ' ' && at[1] && at[2] != ' ' &&
        strchr(" (", at[1]))
        at += 2 + strcspn(at + 2, " \n");
    at = skip_blanks(at);
    (void)(accept(&at, ".hidden ") || accept(&at, ".protected ") || accept(&at, ".internal "));
    if (accept(&at, "0x")) /* the bits of another kind of visibility */
        at = skip_blanks(str_end(word_at(at)));
    symbol.name = trimmed(at, line_end(at));
    symbol.is_label = (*flags == 'l' && flags[FLAG_COUNT - 1] != 'F') ||
                      starts_with_any(symbol.name, ".L|$|ltmp|");
    return VEC_PUSH(binary->arena, &binary->symbols, symbol);
}

/* section = index name size address "TEXT" */
static bool add_section(Binary *binary, NameMap *code_sections, Str line) {
    const char *name = skip_blanks(skip_chars(skip_blanks(line.text), CHAR_DIGIT));
    Str section = {name, strcspn(name, " \n")};
    if (!str_find(str_between(str_end(section), str_end(line)), " TEXT"))
        return true;
    binary->code_bytes += (uint32_t)strtoull(str_end(section), NULL, 16);
    return names_get(code_sections, section) != NOT_FOUND ||
           names_put(binary->arena, code_sections, section, 0);
}

bool objdump_survey(Binary *binary, bool demangles) {
    WordList words = {0};
    add_word(binary->arena, &words, demangles ? "-htTC" : "-htT");
    Str output = str_of("");
    if (!run_objdump(binary, words, &output))
        return false;
    binary->code_bytes = binary->symbols.count = 0;
    NameMap code_sections = {0};
    Symbol blank = {0};
    bool is_in_sections = false, is_ours = false;
    for (const char *at = output.text; *at; at = next_line(at)) {
        Str line = str_between(at, line_end(at)), format = disassembly_format_at(at);
        if (format.size) {
            blank.member++;
            is_ours = disassembly_isa(format) != NULL;
            binary->format = disassembly_isa(binary->format) ? binary->format : format;
        }
        binary->has_own_symbols |= *at == '['; /* COFF's table has a layout of its own */
        is_in_sections = str_is(line, "Sections:") || (is_in_sections && line.size);
        if (is_ours && !(is_in_sections ? add_section(binary, &code_sections, line)
                                        : add_symbol(binary, &code_sections, line, blank)))
            return diag_no_memory(binary->diag);
    }
    return true;
}

/* Branches that are left to the linker
 *
 * Where a linker may shorten code, clang leaves every branch to it, and calls every target `.L0 `:
 *     26: bnez s0, 0x26 <f+0x26>
 *         26: R_RISCV_RVC_BRANCH  .L0
 * Only llvm-readelf prints which one is meant. We put that in the listing, as .text+0x10. */

typedef struct {
    uint32_t member;
    Str section;
} SectionPlace;

static Str key_of(Arena *arena, SectionPlace place, const char *offset) {
    return str_of(arena_printf(arena, "%u %.*s %" PRIx64, place.member, STR_ARG(place.section),
                               (uint64_t)strtoull(offset, NULL, 16)));
}

static bool is_branch(Str line) {
    return str_find(line, " R_") &&
           (str_find(line, "_BRANCH") || str_find(line, "_JAL") || str_find(line, "_JUMP"));
}

static bool read_branches(Binary *binary) {
    Arena *arena = binary->arena;
    WordList words = {0};
    add_word(arena, &words, "-r");
    Str output = str_of("");
    if (!run(binary, "llvm-readelf", words, &output))
        return false;
    SectionPlace place = {.member = *binary->file->text != '!'}; /* an archive names each */
    for (const char *at = output.text; *at; at = next_line(at)) {
        Str line = str_between(at, line_end(at));
        place.member += str_starts(line, "File: ");
        if (accept(&at, "Relocation section '.rela"))
            place.section = (Str){at, strcspn(at, "'\n")};
        Str key = is_branch(line) ? key_of(arena, place, at) : (Str){0};
        if (key.size && names_get(&binary->branches, key) == NOT_FOUND &&
            names_put(arena, &binary->branches, key, binary->branch_lines.count))
            (void)VEC_PUSH(arena, &binary->branch_lines, line);
    }
    return !arena->failed || diag_no_memory(binary->diag);
}

/* line = offset info type value name */
static uint64_t symbol_value(Str line) {
    return strtoull(str_end(word_at(str_find(line, " R_") + 1)), NULL, 16);
}

static bool resolve_branches(Binary *binary, Str *listing) {
    Splice splice = {.arena = binary->arena};
    SectionPlace place = {0};
    const char *copied = listing->text;
    for (const char *at = listing->text; *at; at = next_line(at)) {
        Str line = str_between(at, line_end(at));
        place.member += disassembly_format_at(at).size > 0;
        if (accept(&at, "Disassembly of section ") && at < str_end(line))
            place.section = str_between(at, str_end(line) - 1);
        const char *label = str_find(line, "\t.L");
        if (!label || !is_branch(line))
            continue;
        if (!binary->branch_lines.count && copied == listing->text && !read_branches(binary))
            return false;
        uint32_t found = names_get(&binary->branches, key_of(binary->arena, place, at));
        splice_add(&splice, binary->file, NULL, str_between(copied, label));
        copied = found == NOT_FOUND ? label : str_end(line);
        if (found != NOT_FOUND)
            splice_add(
                &splice, binary->file, NULL,
                str_of(arena_printf(binary->arena, "\t%.*s+0x%" PRIx64, STR_ARG(place.section),
                                    symbol_value(binary->branch_lines.items[found]))));
    }
    if (copied == listing->text)
        return true;
    splice_add(&splice, binary->file, NULL, str_between(copied, str_end(*listing)));
    const Source *resolved = splice_finish(&splice, binary->arena, binary->file);
    *listing = resolved ? (Str){resolved->text, resolved->size} : *listing;
    return resolved || diag_no_memory(binary->diag);
}

bool objdump_list(Binary *binary, WordList words, Str *listing) {
    add_word(binary->arena, &words, "-dr");
    const Isa *isa = disassembly_isa(binary->format);
    if (!isa || !isa->target->notation->mode_of) /* for which the encoding tells */
        add_word(binary->arena, &words, "--no-show-raw-insn");
    if (isa && isa->target->notation->features)
        add_word(binary->arena, &words, "--mattr=%s", isa->target->notation->features);
    if (str_starts(binary->format, "mach-o")) /* where a label hides the first function's name */
        add_word(binary->arena, &words, "--show-all-symbols");
    for (uint32_t i = 0; i < binary->models->features.count; i++)
        if (*binary->models->features.items[i] == '+')
            add_word(binary->arena, &words, "--mattr=%s", binary->models->features.items[i]);
    return run_objdump(binary, words, listing) && resolve_branches(binary, listing);
}
