/* language/mir/abridge.c: an instruction for a report, without what only a compiler cares for.
 *
 *     %3:gpr32 = nsw ADDWrr killed %1, %2, implicit $fpcr      becomes      %3 = ADDWrr %1, %2 */
#include "language/mir/mir.h"

#include "base/scan.h"

static bool starts_tail(Str text) {
    return str_starts(text, " :: ") || str_starts(text, ", implicit") ||
           str_starts(text, ", debug-");
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

/* Copies a word, less the class of each register in it. It stops at a comma too. */
static const char *copy_word(const char *from, const char *end, char **to) {
    bool in_register = false;
    for (; from < end && !is_blank(*from) && *from != ','; from++) {
        if (*from == ':' && in_register)
            break;
        in_register |= *from == '%';
        *(*to)++ = *from;
    }
    bool is_at_class = from < end && *from == ':';
    while (is_at_class && from < end && *from != ' ' && *from != ',')
        from++;
    return from;
}

Str mir_abridge(Arena *arena, const Instr *instr) {
    if (instr->flags & IS_INLINE_ASM) /* its string may hold anything */
        return instr->text;
    char *brief = arena_take(arena, instr->text.size, 1), *to = brief;
    if (!brief)
        return instr->text;
    const char *from = instr->text.text, *end = str_end(instr->text);
    while (from < end) {
        bool may_be_flag = char_is(*from, CHAR_LOWER) && (to == brief || is_blank(to[-1]));
        size_t flag = may_be_flag ? mir_flag_size(str_between(from, end)) : 0;
        if (flag) {
            from += flag;
            continue;
        }
        from = copy_word(from, end, &to);
        if (from == end || starts_tail(str_between(from, end)))
            break;
        *to++ = *from++;
    }
    return str_between(brief, to);
}
