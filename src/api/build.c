/* api/build.c: a block made by calls. Each call adds a line of MIR in its tiny form, so a built
 * block is checked, reported on and written exactly as one that was typed. */
#include "api/session.h"

#include <inttypes.h>

/* Anything more could end the operand or the line, and be read as something else. */
static bool is_word(const char *text) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    return text[0] && text[strspn(text, letters)] == '\0';
}

static bool check(const char *opcode, const BbschedOperand *operands, size_t count, Diag *diag) {
    if (!is_word(opcode))
        return diag_fail(diag, FAULT_USAGE, "an opcode is made of letters, digits and _");
    for (size_t i = 0; i < count; i++) {
        const char *name = operands[i].name;
        bool is_register = name && (name[0] == '%' || name[0] == '$') && is_word(name + 1);
        if (operands[i].kind != BBSCHED_IMMEDIATE && !is_register)
            return diag_fail(diag, FAULT_USAGE, "operand %zu of %s needs a name like %%sum or $x0",
                             i, opcode);
        if (i > 0 && operands[i].kind == BBSCHED_DEF && operands[i - 1].kind != BBSCHED_DEF)
            return diag_fail(diag, FAULT_USAGE, "the defs of %s must come first", opcode);
    }
    return true;
}

static void append(Bbsched *session, const char *text) {
    for (; *text; text++)
        (void)VEC_PUSH(&session->built_arena, &session->built, *text);
}

static void append_operands(Bbsched *session, const BbschedOperand *operands, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char number[24];
        snprintf(number, sizeof number, "%" PRId64, operands[i].value);
        append(session, i > 0 ? ", " : "");
        append(session, operands[i].kind == BBSCHED_IMMEDIATE ? number : operands[i].name);
    }
}

BbschedStatus bbsched_add_instruction(Bbsched *session, const char *opcode,
                                      const BbschedOperand *operands, size_t operand_count) {
    Diag *diag = session_begin(session);
    if (!diag || !CHECK_GIVEN(diag, opcode) || (operand_count && !CHECK_GIVEN(diag, operands)) ||
        !check(opcode, operands, operand_count, diag))
        return session_status(session);
    if (session->built.count == 0)
        session_forget_program(session);
    size_t defs = 0;
    while (defs < operand_count && operands[defs].kind == BBSCHED_DEF)
        defs++;
    append_operands(session, operands, defs);
    append(session, defs > 0 ? " = " : "");
    append(session, opcode);
    if (defs < operand_count) {
        append(session, " ");
        append_operands(session, operands + defs, operand_count - defs);
    }
    append(session, "\n");
    return session_status(session);
}
