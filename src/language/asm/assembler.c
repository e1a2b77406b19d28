/* language/asm/assembler.c: running llvm-mc on the script. */
#include "language/asm/refusals.h"

#include "base/limits.h"

enum {
    MOST_ARGUMENTS = 12,
    MOST_WARNINGS = 20,
    LONG_SCRIPT_BYTES = 1 << 19,
    START_BYTES = 1 << 15,
};

/* Warns of each line that llvm-mc refused. False if it gave up before the end of the file. */
static bool skip_errors(Listing *listing, const ToolResult *result) {
    if (!listing->reading.skips_errors || !asm_ran_to_end(listing, result->output))
        return false;
    uint32_t count = 0;
    for (const char *line = result->errors.text; *line; line = next_line(line)) {
        const char *found = str_find(str_between(line, line_end(line)), ": error: ");
        if (found && ++count <= MOST_WARNINGS)
            diag_warn(listing->diag, listing->source, asm_locate(listing, line),
                      "%.*s, so this is skipped",
                      STR_ARG(trimmed(found + strlen(": error: "), line_end(line))));
    }
    if (count > MOST_WARNINGS)
        diag_warn(listing->diag, listing->source, NULL, "%u more errors are skipped",
                  count - MOST_WARNINGS);
    return true;
}

/* If memory runs out, the arena says so. */
static void list_arguments(Listing *listing, const char **next) {
    Arena *scratch = &listing->scratch;
    const ReadOptions *target = &listing->target;
    const AsmReading *reading = &listing->reading;
    const Dialect *dialect = listing->dialect;
    const char *path = listing->source->path, *slash = strrchr(path, '/');
    /* Only the part after the architecture is the user's, since they may spell that "x86-64". */
    Str system = triple_system(listing->isa->target, target->triple);
    *next++ = "-show-inst";
    const char *architecture =
        dialect->name_architecture ? dialect->name_architecture(listing) : listing->isa->name;
    *next++ = arena_printf(scratch, "-triple=%s-%.*s", architecture, STR_ARG(system));
    *next++ = arena_printf(scratch, "-mcpu=%.*s", STR_ARG(target->cpu));
    *next++ =
        arena_printf(scratch, "-mattr=%s,%s,%.*s", reading->as_mca ? "" : dialect->features,
                     dialect->find_needed_features ? dialect->find_needed_features(listing) : "",
                     STR_ARG(target->features));
    *next++ = arena_printf(scratch, "-I=%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    for (uint32_t i = 0; target->flags && i < target->flags->include_folder_count; i++)
        *next++ = arena_printf(scratch, "-I=%s", target->flags->include_folders[i]);
    if (asm_script_echoes(listing)) { /* which go to its standard output */
        *next++ = "-o=" TOOL_SIDE_FILE;
        *next++ = arena_printf(scratch, "-asm-macro-max-nesting-depth=%d", 2 * MAX_MACRO_DEPTH);
    }
    if (reading->syntax)
        *next++ = listing->dialect->syntaxes->options[reading->syntax == VARIANT_1];
    if (reading->as_mca)
        *next++ = "-masm-integers"; /* 0FFh */
    if (reading->prints_hex)
        *next++ = "-print-imm-hex";
    if (reading->encodes)
        *next++ = "-show-encoding";
    *next = reading->as_mca ? asm_printing_option(listing) : listing->dialect->option;
}

/* A macro that doubles its argument at each level meets no limit but that on memory. */
static bool run_tool(Listing *listing, const char *const *arguments, Str script,
                     ToolResult *result) {
    Diag diag = {0};
    bool has_run = tool_run(&listing->scratch, "llvm-mc", arguments, script, result, &diag);
    if (!has_run && diag.fault == FAULT_INPUT && listing->written.count)
        asm_blame_crash(listing, arguments, script, &diag);
    else if (!has_run)
        diag_copy_error(listing->diag, &diag);
    diag_clear(&diag);
    return has_run;
}

/* With echoes, the two streams change places, so that `output` is always the assembly. */
static bool run_script(Listing *listing, const char *const *arguments, Str script,
                       ToolResult *result) {
    if (!run_tool(listing, arguments, script, result))
        return false;
    if (asm_script_echoes(listing)) {
        Str echoes = result->output;
        result->output = result->side;
        result->side = echoes;
    }
    return (strlen(result->output.text) == result->output.size &&
            strlen(result->errors.text) == result->errors.size) ||
           diag_error(listing->diag, listing->source, NULL,
                      "a name in this file, or in one that it includes, holds a NUL byte");
}

/* After an error, llvm-mc does not print the constants of `ldr x0, =g`, which may be labels in
 * code. So it gets the script again, with a request for those of each section. */
static bool run_again_for_pools(Listing *listing, const char *const *arguments, Str script,
                                ToolResult *result) {
    if (!listing->dialect->has_pools || !(str_find(script, "=") || str_find(script, ".include")))
        return true;
    const char request[] = "\n.ltorg\n";
    size_t room = script.size + result->output.size * 3 + sizeof ".text" + sizeof request;
    char *start = arena_take(&listing->scratch, room, 1);
    if (!start)
        return diag_no_memory(listing->diag);
    memcpy(start, script.text, script.size);
    char *end = stpcpy(stpcpy(start + script.size, ".text"), request);
    for (const char *at = result->output.text; *at; at = next_line(at)) {
        Str line = str_between(at, line_end(at));
        if (starts_with_any(line, "\t.section\t|\t.text|\t.data|"))
            end = stpcpy((char *)memcpy(end, at, line.size) + line.size, request);
    }
    return run_script(listing, arguments, str_between(start, end), result);
}

/* llvm-mc is slow to report errors, so a long file for another target is told by its start. */
static bool check_start(Listing *listing, const char *const *arguments, Str script) {
    const char *end = script.text + START_BYTES;
    if (script.size < LONG_SCRIPT_BYTES || listing->reading.skips_errors ||
        !(end = str_find_last(str_between(script.text, end), '\n')))
        return true;
    ToolResult result = {0};
    return run_script(listing, arguments, str_between(script.text, end + 1), &result) &&
           (result.succeeded || asm_check_start(listing, &result));
}

/* Its ways show in the first register or expression that tells. */
static bool is_older(Str output) {
    const char *reg = str_find(output, "<MCOperand Reg:");
    if (reg)
        return char_is(reg[strlen("<MCOperand Reg:")], CHAR_DIGIT);
    return str_find(output, "Expr:(") || str_find(output, "Expr:specifier(") ||
           str_find(output, "@<variant ") || str_find(output, "\"");
}

static bool run(Listing *listing, Str *output, Str *echoes) {
    Arena *scratch = &listing->scratch;
    const BuildFlags *flags = listing->target.flags;
    const char **arguments = ARENA_NEW(
        scratch, const char *, MOST_ARGUMENTS + 1 + (flags ? flags->include_folder_count : 0));
    if (!arguments)
        return diag_no_memory(listing->diag);
    list_arguments(listing, arguments);
    Str input = asm_write_script(listing);
    if (scratch->failed)
        return diag_no_memory(listing->diag);
    ToolResult result = {0};
    if (!check_start(listing, arguments, input) || !run_script(listing, arguments, input, &result))
        return false;
    if (!result.succeeded && asm_respell_refused(listing, &result)) {
        if (!(input = asm_write_script(listing)).text)
            return diag_no_memory(listing->diag);
        if (!run_script(listing, arguments, input, &result))
            return false;
    }
    if (!result.succeeded &&
        (!(skip_errors(listing, &result) || asm_take_refusals(listing, &result)) ||
         !run_again_for_pools(listing, arguments, input, &result)))
        return false;
    *output = result.output;
    listing->is_older = is_older(*output);
    *echoes = result.side;
    return true;
}

bool asm_run_assembler(Listing *listing) {
    Str output = {0}, echoes = {0};
    return run(listing, &output, &echoes) && asm_share_out(listing, output, echoes);
}
