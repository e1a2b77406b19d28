#include "targets/compilers.h"

#include "base/scan.h"
#include "machine/model/machine.h"

/* Debian builds RISC-V's glibc only for the ABI with floating point. A CPU without it, such as
 * Rocket, uses the same headers but for the one that lists the functions which always fail.
 * A microcontroller has no operating system, and takes newlib's headers. */
static const CompilerFacts rows[] = {
    {"aarch64", "-mcpu=", .package = "g++-aarch64-linux-gnu", .system = "linux-gnu"},
    {"arm", "-mcpu=", .package = "libnewlib-dev", .system = "none-eabihf",
     .headers = "/usr/include/newlib", .float_feature = "fpregs", .soft_system = "none-eabi",
     .last_stop = "-stop-before=unpack-mi-bundles"},
    {"riscv64", "-mcpu=", "-menable-experimental-extensions", "g++-riscv64-linux-gnu",
     "gnu/stubs-lp64.h", .system = "linux-gnu"},
    {"riscv32", "-mcpu=", "-menable-experimental-extensions", "libnewlib-dev",
     .system = "unknown-elf", .headers = "/usr/include/newlib"},
    {"x86_64", "-march=", .package = "g++-x86-64-linux-gnu", .system = "linux-gnu"},
};

const CompilerFacts *compiler_facts(const Isa *isa) {
    static const CompilerFacts usual = {.cpu_flag = "-mcpu=", .system = "linux-gnu"};
    for (size_t i = 0; isa && i < COUNT_OF(rows); i++)
        if (strcmp(rows[i].target, isa->name) == 0)
            return &rows[i];
    return &usual;
}

const char *usual_system(const Isa *isa, const char *cpu) {
    const CompilerFacts *facts = compiler_facts(isa);
    uint32_t row = facts->float_feature ? isa_find_cpu(isa, str_of(cpu)) : NOT_FOUND;
    Machine machine;
    bool has_floats = row != NOT_FOUND &&
                      machine_init(&machine, isa, str_of(cpu), (Str){0}, (Str){0}, NULL) &&
                      machine_has(&machine, facts->float_feature);
    return facts->float_feature && !has_floats ? facts->soft_system : facts->system;
}

/* One gcc, under the name riscv64-unknown-elf or riscv-none-elf, compiles for both widths. */
const char *triple_after_flag(Arena *arena, const char *triple, const char *flag) {
    bool is_narrow = starts_with_any(str_of(flag), "-march=rv32|-mabi=ilp32|");
    if (!str_starts(str_of(triple), "riscv") ||
        !(is_narrow || starts_with_any(str_of(flag), "-march=rv64|-mabi=lp64|")))
        return triple;
    const char *changed =
        arena_printf(arena, "riscv%d%s", is_narrow ? 32 : 64, triple + strcspn(triple, "-"));
    return changed ? changed : triple;
}

/* invalid arch name 'rv32imac_xesppie', unsupported non-standard user-level extension 'xesppie' */
Str rejected_extension(const char *flag, Str error) {
    const char *name = str_find(error, "-level extension '");
    if (!name || !str_find(error, ", unsupported ") || !accept(&flag, "-march=rv"))
        return (Str){0};
    name += strlen("-level extension '");
    size_t size = strcspn(name, "'\n");
    for (const char *at = flag; size > 1 && *at; at++)
        if (strncmp(at, name, size) == 0 && !char_is(at[size], CHAR_LOWER))
            return str_between(at - (at[-1] == '_'), at + strcspn(at, "_"));
    return (Str){0};
}
