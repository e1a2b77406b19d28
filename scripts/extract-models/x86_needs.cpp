// x86_needs.cpp: from an x86 opcode's encoding and name to the features that it needs.
//
// LLVM's x86 assembler takes every opcode on every CPU, so there is nothing to probe. The encoding
// gives the least that an opcode needs, and the tables here name the opcodes that need more:
//     VPADDDZrr      EVEX                                   avx512f
//     VPADDBZ128rr   EVEX, on bytes, shorter than 512 bits  avx512bw and avx512vl
//
// What every x86-64 CPU runs has no rule: x87, MMX, SSE2 and CMOV, and the hints that older CPUs
// take for a NOP, such as ENDBR64, RDSSP and the prefetches.
#include "x86_needs.h"

#include <llvm/Support/Regex.h>

namespace {
// A pattern for the start of an opcode's name. In a table, the first rule that matches decides.
struct Rule {
    const char *pattern;
    Words all, one_of = {};
    llvm::Regex regex{std::string("^(") + pattern + ")"};
};

// The fields of TSFlags that say how an opcode is encoded.
struct Encoding {
    enum Prefix : uint8_t {
        LEGACY,
        VEX,
        XOP,
        EVEX
    };

    explicit Encoding(uint64_t flags)
        : prefix(Prefix(flags >> 29 & 3)), is_pseudo((flags & 127) == 0),
          is_3dnow((flags >> 13 & 15) == 7) {}

    Prefix prefix;
    bool is_pseudo, is_3dnow;
};
} // namespace

// A CPU has all of APX or none. LLVM splits it, to say which parts the compiler may use.
static const Words apx = {"ccmp", "cf", "egpr", "ndd", "nf", "ppx", "push2pop2", "zu"};

// Opcodes on general, mask and tile registers, in whichever encoding. A P opens a tile's pseudo.
static const Rule scalar_rules[] = {
    {"[LS]AHF", {"sahf"}},
    {"L?CMPXCHG16B", {"cx16"}},
    {"ISTT_|MONITOR(32|64)|MWAITrr", {"sse3"}},
    {"CRC32", {}, {"crc32", "sse4.2"}},
    {"POPCNT", {"popcnt"}},
    {"LZCNT", {"lzcnt"}},
    {"MOVBE", {"movbe"}},
    {"ADCX|ADOX", {"adx"}},
    {"(ANDN|BEXTR|BLSI|BLSR|BLSMSK|TZCNT)(16|32|64)", {"bmi"}},
    {"(BZHI|MULX|PDEP|PEXT|RORX|SARX|SHLX|SHRX)(32|64)", {"bmi2"}},
    {"BEXTRI|BLC|BLSFILL|BLSIC|T1MSKC|TZMSK", {"tbm"}},
    {"[LS]LWPCB|LWP", {"lwp"}},
    {"RDRAND", {"rdrnd"}},
    {"RDSEED", {"rdseed"}},
    {"RDPID", {"rdpid"}},
    {"RDPRU", {"rdpru"}},
    {"(RD|WR)[FG]SBASE", {"fsgsbase"}},
    {"(RD|WR)PKRU", {"pku"}},
    {"XSAVEOPT", {"xsaveopt"}},
    {"XSAVEC", {"xsavec"}},
    {"XSAVES|XRSTORS", {"xsaves"}},
    {"XSAVE|XRSTOR|X[GS]ETBV", {"xsave"}},
    {"X(SUS|RES)LDTRK", {"tsxldtrk"}},
    {"CLFLUSHOPT", {"clflushopt"}},
    {"CLWB", {"clwb"}},
    {"CLZERO", {"clzero"}},
    {"WBNOINVD", {"wbnoinvd"}},
    {"MONITORX|MWAITX", {"mwaitx"}},
    {"UMONITOR|UMWAIT|TPAUSE", {"waitpkg"}},
    {"MOVDIRI", {"movdiri"}},
    {"MOVDIR64B", {"movdir64b"}},
    {"MOVRS", {"movrs"}},
    {"ENQCMD", {"enqcmd"}},
    {"CMPCCXADD", {"cmpccxadd"}},
    {"A(ADD|AND|OR|XOR)(32|64)", {"raoint"}},
    {"INCSSP|RSTORSSP|SAVEPREVSSP|(SET|CLR)SSBSY|WRU?SS[DQ]", {"shstk"}},
    {"(CL|ST|TEST)UI|SENDUIPI|UIRET", {"uintr"}},
    {"U(RD|WR)MSR", {"usermsr"}},
    {"SERIALIZE", {"serialize"}},
    {"HRESET", {"hreset"}},
    {"INVPCID", {"invpcid"}},
    {"PCONFIG", {"pconfig"}},
    {"PTWRITE", {"ptwrite"}},
    {"(PUSH|POP)P64|JMPABS", {}, apx},
    // LLVM lists these for no CPU, since only some chips have them. A feature of the first CPUs
    // that had them is enough.
    {"XBEGIN|XEND|XABORT|XTEST", {}, {"invpcid", "rtm"}},
    {"ENCL[SUV]", {}, {"sgx", "xsavec"}},

    {"KSET", {"avx512f"}},
    {"K(ADD|TEST)W|K[A-Z]+Bk|KMOVB", {"avx512dq"}},
    {"K[A-Z]+[DQ]k|KMOV[DQ]", {"avx512bw"}},
    {"K[A-Z]+Wk|KMOVW|MASKPAIR", {"avx512f"}},

    {"P?TDPB[SU][SU]D", {"amx-int8"}},
    {"P?TDPBF16", {"amx-bf16"}},
    {"P?TDPFP16", {"amx-fp16"}},
    {"P?TDP[BH]+F8", {"amx-fp8"}},
    {"P?TCMM", {"amx-complex"}},
    {"P?TMMULTF32", {"amx-tf32"}},
    {"P?TILELOADDRS", {"amx-movrs"}},
    {"P?(TCVTROW|TILEMOVROW)", {"amx-avx512"}},
    {"P?(TILE|(LD|ST)TILECFG)", {"amx-tile"}},
};

// What the instruction selector makes, and a later pass replaces.
static const Rule pseudo_rules[] = {
    {"AVX512_|VMOV[AU]PSZ", {"avx512f"}},
    {"AVX2_", {"avx2"}},
    {"AVX1?_", {"avx"}},
};

static const Rule legacy_rules[] = {
    {"(ADDSUB|HADD|HSUB)P[SD]|LDDQU|MOV(D|SH|SL)DUP", {"sse3"}},
    {"(MMX_)?P(ABS|ALIGNR|HADD|HSUB|MADDUBSW|MULHRSW|SHUFB|SIGN)", {"ssse3"}},
    {"P?BLEND|DPP[SD]|(EXTRACT|INSERT)PS|MOVNTDQA|MPSADBW|ROUND|PACKUSDW|PCMPEQQ|PHMINPOSUW|PTEST|"
     "P(EXTR|INSR)[BDQ]|PEXTRW(mr|rri_REV)|PM(AX|IN)(SB|SD|UD|UW)|PMOV[SZ]X|PMUL(DQ|LD)",
     {"sse4.1"}},
    {"PCMP([EI]STR|GTQ)", {"sse4.2"}},
    {"EXTRQ|INSERTQ|MOVNTS[SD]", {"sse4a"}},
    // Key Locker came with VP2INTERSECT in Tiger Lake, for which LLVM lists only the latter.
    {"AES(ENC|DEC)WIDE", {}, {"avx512vp2intersect", "widekl"}},
    {"AES(ENC|DEC)(128|256)KL|ENCODEKEY|LOADIWKEY", {}, {"avx512vp2intersect", "kl"}},
    {"AES", {"aes"}},
    {"PCLMUL", {"pclmul"}},
    {"SHA(1|256)", {"sha"}},
    {"GF2P8", {"gfni"}},
};

// A Y marks 256 bits, which came to the integer opcodes only with AVX2.
static const Rule vex_rules[] = {
    {"VF[A-Z]+(132|213|231)", {"fma"}},
    {"VF[A-Z]+4", {"fma4"}},
    {"VPERMIL2", {"xop"}},
    {"VCVT(PH2PS|PS2PH)", {"f16c"}},
    {"VAES[A-Z]+Y[rm]", {"vaes"}},
    {"VAES", {"aes", "avx"}},
    {"VPCLMULQDQY", {"vpclmulqdq"}},
    {"VPCLMULQDQ", {"avx", "pclmul"}},
    {"VGF2P8", {"avx", "gfni"}},
    {"VSHA512", {"sha512"}},
    {"VSM3", {"sm3"}},
    {"VSM4", {"sm4"}},
    {"VPDP(BUSD|WSSD)", {"avxvnni"}},
    {"VPDPB", {"avxvnniint8"}},
    {"VPDPW", {"avxvnniint16"}},
    {"VPMADD52", {"avxifma"}},
    {"V(BCST|CVT)NE", {"avxneconvert"}},
    {"VPERMIL|VPERM2F128|VPTEST", {"avx"}},
    {"V(P[A-Z0-9]+|MPSADBW|MOVNTDQA)Y|VP?GATHER|VPBROADCAST|VBROADCASTS[SD]Y?rr|VPS[LR][LA]V|"
     "VPMASKMOV|VPBLENDD|V[A-Z0-9]+I128",
     {"avx2"}},
    {"V", {"avx"}},
};

// A Z ends the mnemonic. LLVM has dropped the features of the opcodes that only Xeon Phi has, so
// the tuning that only Xeon Phi has stands in for them.
static const Rule evex_rules[] = {
    {"V(EXP2|RCP28|RSQRT28|GATHERPF|SCATTERPF|4F|P4DP)", {"avx512f", "prefer-mask-registers"}},
    {"VAES", {"avx512f", "vaes"}},
    {"VPCLMULQDQ", {"avx512f", "vpclmulqdq"}},
    {"VGF2P8", {"avx512f", "gfni"}},
    {"VSM4", {"avx10.2", "sm4"}},
    {"VMOVRS", {"avx10.2", "movrs"}},
    {"VCVTNE2?PS2BF16|VDPBF16PS", {"avx512bf16"}},
    {"VPDP(BUSD|WSSD)", {"avx512vnni"}},
    {"V[A-Z0-9]*(BF16|[BH]F8|2IU?BS)|VCVTT[A-Z0-9]+SZ|VCVTTS[SD]2U?SI(64)?S|VCVT2PS2PHX|VU?COMX|"
     "VDPPHPS|VMINMAX|VMOVZP[DW]I|VMPSADBW|VPDP",
     {"avx10.2"}},
    {"VCVT(PH2PS|PS2PH)Z", {"avx512f"}},
    {"V[A-Z0-9]*[PS]HZ|VCVTT?[PS]H2|VCVTPS2PHX|VMOVSH(2W|to)|VMOVW", {"avx512fp16"}},
    {"VP(CONFLICT|LZCNT|BROADCASTM)", {"avx512cd"}},
    {"VPMADD52", {"avx512ifma"}},
    {"VPERM([IT]2)?B|VPMULTISHIFTQB", {"avx512vbmi"}},
    {"VP(COMPRESS|EXPAND)[BW]|VPSH[LR]D", {"avx512vbmi2"}},
    {"VPOPCNT[BW]|VPSHUFBITQMB", {"avx512bitalg"}},
    {"VPOPCNT", {"avx512vpopcntdq"}},
    {"VP2INTERSECT", {"avx512vp2intersect"}},
    {"V(ANDN?|X?OR)P[SD]|VCVTT?P[SD]2U?QQ|VCVTU?QQ2|V[A-Z]+(32X2|32X8)|VFPCLASS|VRANGE|VREDUCE|"
     "V(BROADCAST|EXTRACT|INSERT)[FI]64X2|VP(EXTR|INSR)[DQ]|VPMOV([DQ]2M|M2[DQ])|VPMULLQ",
     {"avx512dq"}},
    // Opcodes on bytes and words are AVX512BW's, unless they convert to or from wider elements.
    {"VPMOV(U?S)?[DQ][BW]|VPMOV[SZ]X[BW][DQ]", {"avx512f"}},
    {"VP[A-Z0-9]*[BW]r?Z|VDBPSADBW|VMOVDQU(8|16)|VPALIGNR|VPMADDWD|VPMOV[BW]2M|VPS[LR]LDQ|"
     "VPUNPCK[HL]WD",
     {"avx512bw"}},
    {"V", {"avx512f"}},
};

// LLVM has kept only PREFETCHW of 3DNow!. These tunings rule out Intel's CPUs, which have that too.
static const Needs amd_3dnow = {{"prfchw"}, {"fast-scalar-shift-masks", "slow-unaligned-mem-16"}};

static Needs first_match(llvm::ArrayRef<Rule> rules, llvm::StringRef name) {
    for (const Rule &rule : rules)
        if (rule.regex.match(name))
            return {rule.all, rule.one_of};
    return {};
}

// EVEX encodes AVX-512's vector opcodes, and APX's forms of the others.
static Needs evex_needs(llvm::StringRef name) {
    if (!name.starts_with("V")) {
        Needs needs = first_match(scalar_rules, name);
        return needs.first == Words{"amx-avx512"} ? needs : Needs{needs.first, apx};
    }
    // The moves of half a register have only one length, though their names say 128.
    static const llvm::Regex is_short("Z(128|256)"), moves_half("^VMOV[HL]P[SD]");
    Needs needs = first_match(evex_rules, name);
    if (is_short.match(name) && !moves_half.match(name))
        needs.first.push_back("avx512vl");
    return needs;
}

static Needs needs_of(llvm::StringRef name, Encoding encoding) {
    if (encoding.prefix == Encoding::EVEX && !encoding.is_pseudo)
        return evex_needs(name);
    if (Needs needs = first_match(scalar_rules, name); needs != Needs{})
        return needs;
    if (encoding.is_pseudo)
        return first_match(pseudo_rules, name);
    if (encoding.prefix == Encoding::XOP)
        return {{"xop"}, {}};
    if (encoding.prefix == Encoding::VEX)
        return first_match(vex_rules, name);
    if (encoding.is_3dnow || name == "FEMMS")
        return amd_3dnow;
    return first_match(legacy_rules, name);
}

// LLVM installs no header with the layout of TSFlags, so known opcodes vouch for it.
static void check_layout(llvm::StringRef name, Encoding encoding) {
    static const std::map<llvm::StringRef, Encoding::Prefix> known = {
        {"PADDDrr", Encoding::LEGACY}, {"PFADDrr", Encoding::LEGACY}, {"VPADDDrr", Encoding::VEX},
        {"VPROTDrr", Encoding::XOP},   {"VPADDDZrr", Encoding::EVEX},
    };
    auto entry = known.find(name);
    if (entry != known.end() && (encoding.prefix != entry->second || encoding.is_pseudo ||
                                 encoding.is_3dnow != (name == "PFADDrr")))
        fail("the encoding has moved in x86's TSFlags");
}

Extensions find_x86_extensions(const Target &target) {
    Extensions extensions;
    for (unsigned opcode = 0; opcode < target.instrs->getNumOpcodes(); opcode++) {
        std::string name = target.opcode_name(opcode);
        Encoding encoding(target.instrs->get(opcode).TSFlags);
        check_layout(name, encoding);
        if (Needs needs = needs_of(name, encoding); needs != Needs{})
            extensions[needs].push_back(name);
    }
    return extensions;
}
