#include "targets/compilers.h"

#include "base/scan.h"

/* Debian builds RISC-V's glibc only for the ABI with floating point. A CPU without it, such as
 * Rocket, uses the same headers but for the one that lists the functions which always fail.
 * A microcontroller has no operating system, and takes newlib's headers. */
static const CompilerFacts rows[] = {
    {"aarch64", "-mcpu=", NULL, "g++-aarch64-linux-gnu", NULL, "linux-gnu", NULL},
    {"riscv64", "-mcpu=", "-menable-experimental-extensions", "g++-riscv64-linux-gnu",
     "gnu/stubs-lp64.h", "linux-gnu", NULL},
    {"riscv32", "-mcpu=", "-menable-experimental-extensions", "libnewlib-dev", NULL, "unknown-elf",
     "/usr/include/newlib"},
    {"x86_64", "-march=", NULL, "g++-x86-64-linux-gnu", NULL, "linux-gnu", NULL},
};

const CompilerFacts *compiler_facts(const Isa *isa) {
    static const CompilerFacts usual = {.cpu_flag = "-mcpu=", .system = "linux-gnu"};
    for (size_t i = 0; isa && i < COUNT_OF(rows); i++)
        if (strcmp(rows[i].target, isa->name) == 0)
            return &rows[i];
    return &usual;
}

/* One gcc, under the name riscv64-unknown-elf or riscv-none-elf, compiles for both widths. */
const char *triple_after_flag(Arena *arena, const char *triple, const char *flag) {
    if (!str_starts(str_of(triple), "riscv") || !accept(&flag, "-march=rv") ||
        !starts_with_any(str_of(flag), "32|64|"))
        return triple;
    const char *changed = arena_printf(arena, "riscv%.2s%s", flag, triple + strcspn(triple, "-"));
    return changed ? changed : triple;
}
