/* targets/arm/respelling.c: the spellings of Arm and Thumb that only GNU as takes. */
#include "targets/arm/assembly.h"

#include "language/asm/respell.h"
#include "language/asm/words.h"

/* These have only the short forms, so that `ldr r0, =5` loads from a pool. */
static bool names_small_core(const Respelling *respelling) {
    return respelling->operand_count == 1 &&
           asm_word_is(respelling->operands[0],
                       "cortex-m0|cortex-m1$|cortex-m23$|armv6-m$|armv6s-m$|armv8-m.base$|");
}

/* The two assemblers differ on what each name implies, and we accept every extension. */
static void respell_directive(Respelling *respelling) {
    Str name = respelling->mnemonic;
    if ((asm_word_is(name, ".arch$|.cpu$|") && !names_small_core(respelling)) ||
        asm_word_is(name, ".arch_extension$|.fpu$|.eabi_attribute$|.object_arch$|.syntax$|"))
        respell(respelling, respelling->text, "");
    else if (asm_word_is(name, ".code$|") && str_find(respelling->text, "32"))
        respell(respelling, respelling->text, ".arm"); /* which a message knows by its name */
    else if (asm_word_is(name, ".force_thumb$|"))
        respell(respelling, name, ".thumb");
}

void arm_respell(Respelling *respelling) {
    if (*respelling->text.text == '.')
        respell_directive(respelling);
}
