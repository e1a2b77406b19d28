/* targets/riscv/features.c: which width and which extensions a file of assembly is for.
 *
 * A compiler states them in `.attribute arch`. Hand-written code and listings do not, so llvm-mc
 * starts with every standard extension that can be on at once. A microcontroller may have others,
 * which take over their encodings or registers: Zcmp those of `c.fsdsp`, for instance. */
#include "targets/riscv/riscv.h"

#include "language/asm/words.h"
#include "machine/model/machine.h"

static bool states(const Listing *listing, const char *part_of_name) {
    for (uint32_t i = 0; i < listing->directives.count; i++) {
        const Directive *directive = &listing->directives.items[i];
        if (starts_with_any(directive->name, ".attribute$|.option$|") &&
            str_find(directive->operands, part_of_name))
            return true;
    }
    return false;
}

/* The base E has only x0 to x15. */
const char *riscv_stated_features(const Listing *listing) {
    if (states(listing, "rv32e") || states(listing, "rv64e"))
        return states(listing, "ztso") ? "+e,+ztso" : "+e";
    return states(listing, "ztso") ? "+ztso" : "";
}

/* .attribute arch, "rv32i2p1_m2p0" */
const char *riscv_stated_triple(Str line) {
    if (!str_starts(line, ".attribute"))
        return NULL;
    return str_find(line, "\"rv32") ? "riscv32" : str_find(line, "\"rv64") ? "riscv64" : NULL;
}

/* An extension is turned on for a file that spells out one of its instructions. */
static const struct {
    const char *mnemonics, *features;
} spelled[] = {
    {"c.lbu$|c.lh|c.sb$|c.sh$|c.zext.|c.sext.|c.not$|c.mul$|", "+c,+zcb"},
    {"c.|", "+c"},
    {"cm.|", "+zcmp,+zcmt"},
    {"qc.cm.|", "+xqccmp"},
    {"qc.|", "+xqci"},
    {"nds.|", "+xandesperf"},
    {"th.|", "+xtheadba,+xtheadbb,+xtheadbs,+xtheadcmo,+xtheadcondmov,+xtheadmac,+xtheadmemidx,"
             "+xtheadmempair,+xtheadsync"},
    {"cv.|", "+xcvalu,+xcvbi,+xcvbitmanip,+xcvelw,+xcvmac,+xcvmem,+xcvsimd"},
};

/* A bit for each row of `spelled` that some statement needs. */
static uint32_t find_spelled(const Listing *listing) {
    uint32_t rows = 0;
    for (uint32_t n = 0; n < listing->lines.count; n++) {
        Str statement = listing->lines.items[n].statement;
        if (statement.size < 4 || !memchr(statement.text + 1, '.', strlen("ds.")))
            continue;
        uint32_t row = 0;
        while (row < COUNT_OF(spelled) &&
               !asm_word_is(asm_symbol_at(statement.text), spelled[row].mnemonics))
            row++;
        rows |= row < COUNT_OF(spelled) ? 1U << row : 0;
    }
    return rows;
}

static bool is_floating(Str mnemonic) {
    return str_starts(mnemonic, "f") && str_find(mnemonic, ".") && !str_starts(mnemonic, "fence");
}

/* As in `fadd.s a0, a1, a2`. In a source that may be a slip, but not in a listing. */
static bool has_floats_in_general_registers(const Listing *listing) {
    for (uint32_t n = 0; listing->reading.is_disassembly && n < listing->lines.count; n++) {
        Str rest = listing->lines.items[n].statement;
        if (rest.size && is_floating(asm_take_word(&rest)) && !str_find(rest, "f"))
            return true;
    }
    return false;
}

/* Turns off what llvm-mc would refuse to have beside the CPU's, the file's and the user's own. */
static const char *make_room(const Listing *listing, const char *features) {
    Str stated = listing->target.features;
    Machine machine;
    Diag diag = {0};
    const char *all = arena_printf(listing->arena, "%s,%.*s", features, STR_ARG(stated));
    bool is_known =
        machine_init(&machine, listing->isa, listing->target.cpu, (Str){0}, str_of(all), &diag);
    diag_clear(&diag);
    if (!is_known)
        return "";
    if (machine_has(&machine, "zfinx") || machine_has(&machine, "zclsd"))
        return "-f,-h";
    if (machine_has(&machine, "e"))
        return "-d,-h";
    static const char *const rivals_of_zcd[] = {"zcmp", "zcmt", "xqccmp", "xqciac", "xqcicm"};
    for (size_t i = 0; i < COUNT_OF(rivals_of_zcd); i++)
        if (machine_has(&machine, rivals_of_zcd[i]))
            return str_find(stated, "+c") ? "-d" : "-c,+zca"; /* C and D together are Zcd */
    return "";
}

/* A CPU that is only a tuning, such as `rocket`, does not say how many bits it has. In a listing of
 * 32-bit code, `ld` can only be Zilsd's load of a pair. If memory runs out, the arena says so. */
const char *riscv_needed_features(const Listing *listing) {
    const char *features = listing->isa->target->pointer_bits == 64 ? "+64bit"
                           : listing->reading.is_disassembly        ? "+32bit,+zilsd"
                                                                    : "+32bit";
    if (listing->reading.as_mca)
        return features;
    if (has_floats_in_general_registers(listing))
        features = arena_printf(listing->arena, "%s,+zdinx,+zhinx", features);
    for (uint32_t rows = find_spelled(listing); rows && features; rows &= rows - 1)
        features =
            arena_printf(listing->arena, "%s,%s", features, spelled[lowest_one(rows)].features);
    if (features)
        features = arena_printf(listing->arena, "%s,%s", features, make_room(listing, features));
    return features ? features : "";
}
