/* language/mir/banks.c: GlobalISel's register banks.
 *
 *     %2:fpr(s64) = G_FADD %0, %1
 * Until an instruction is selected, its registers have a bank where the class would stand, and
 * those that selection leaves unused keep it. A bank names only a register file, so a class of that
 * file stands in for it when pressure is counted. In LLVM: RegisterBank. */
#include "language/mir/reader.h"

static const struct {
    Arch arch;
    const char *bank, *class;
} banks[] = {
    {ARCH_AARCH64, "gpr", "gpr64"}, {ARCH_AARCH64, "fpr", "fpr128"}, {ARCH_AARCH64, "cc", "ccr"},
    {ARCH_RISCV64, "gprb", "gpr"},  {ARCH_RISCV64, "fprb", "fpr64"}, {ARCH_RISCV64, "vrb", "vr"},
    {ARCH_X86_64, "gpr", "gr64"},   {ARCH_X86_64, "vecr", "vr128x"}, {ARCH_X86_64, "psr", "rfp80"},
};

uint32_t mir_class_of_bank(const Isa *isa, Str name) {
    for (size_t i = 0; i < COUNT_OF(banks); i++)
        if (banks[i].arch == isa->arch && str_is(name, banks[i].bank))
            return isa_find(isa, NAME_OF_CLASS, str_of(banks[i].class));
    return NOT_FOUND;
}
