/* targets/targets.c: the targets that are compiled in. The build makes their tables from models/:
 * see machine/embed/embed.c. */
#include "program/isa/isa.h"

extern const Isa bbsched_aarch64, bbsched_riscv64, bbsched_x86_64;

const Isa *isa_builtin(Arch arch) {
    switch (arch) {
    case ARCH_AARCH64:
        return &bbsched_aarch64;
    case ARCH_RISCV64:
        return &bbsched_riscv64;
    case ARCH_X86_64:
        return &bbsched_x86_64;
    default:
        return NULL;
    }
}

const Isa *isa_for_triple(Str triple) {
    static const struct {
        char name[12];
        Arch arch;
    } spellings[] = {
        {"aarch64", ARCH_AARCH64}, {"aarch64_be", ARCH_AARCH64}, {"arm64", ARCH_AARCH64},
        {"arm64e", ARCH_AARCH64},  {"arm64ec", ARCH_AARCH64},    {"riscv64", ARCH_RISCV64},
        {"x86_64", ARCH_X86_64},   {"x86_64h", ARCH_X86_64},     {"x86-64", ARCH_X86_64},
        {"amd64", ARCH_X86_64},
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        size_t size = strlen(spellings[i].name);
        if (str_starts(triple, spellings[i].name) &&
            (triple.size == size || triple.text[size] == '-'))
            return isa_builtin(spellings[i].arch);
    }
    return NULL;
}
