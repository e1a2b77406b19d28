/* mir/mistakes.c: files that are given in place of MIR, and what to do about each. */
#include "mir/reader.h"

static const struct {
    const char *advice;
    const char *extensions, *openings; /* for starts_with_any */
} languages[] = {
    {"this is LLVM IR; make MIR of it with: llc -stop-before=machine-scheduler FILE.ll -o FILE.mir",
     ".ll$|", "; ModuleID|source_filename|target datalayout|target triple|define |declare |@|"},
    {"this is C or C++; make MIR of it with: "
     "clang -O2 -S -mllvm -stop-before=machine-scheduler FILE.c -o FILE.mir",
     ".c$|.h$|.cc$|.cpp$|.cxx$|",
     "#include|#define|#pragma|#if|/*|//|int |void |float |double |long |unsigned |char |static |"
     "extern |typedef |struct |const |"},
};

/* Looks at the name of the file, and at its lines up to the first that is no comment. */
bool mir_check_language(Reader *reader) {
    const char *extension = strrchr(reader->source->path, '.');
    for (size_t i = 0; i < COUNT_OF(languages) && extension; i++)
        if (starts_with_any(str_of(extension), languages[i].extensions))
            return READER_ERROR(reader, NULL, "%s", languages[i].advice);
    for (const char *line = reader->source->text; *line; line = next_line(line)) {
        line = skip_blanks(line);
        for (size_t i = 0; i < COUNT_OF(languages); i++)
            if (starts_with_any(str_between(line, line_end(line)), languages[i].openings))
                return READER_ERROR(reader, NULL, "%s", languages[i].advice);
        if (!char_is(*line, CHAR_END) && *line != '#')
            break;
    }
    return true;
}

bool mir_check_triple(Reader *reader, Str triple) {
    const Isa *own = isa_for_triple(triple);
    if (!triple.size || own == reader->isa || reader->isa->arch == ARCH_STAND_ALONE)
        return true;
    if (own)
        return READER_ERROR(reader, triple.text,
                            "this file is for %s, not for %s; drop -mtriple, or use -mtriple=%s",
                            own->name, reader->isa->name, own->name);
    return READER_ERROR(reader, triple.text,
                        "this file is for '%.*s'; compile it with -mtriple=aarch64, riscv64 or "
                        "x86_64 (clang: --target=)",
                        STR_ARG(triple));
}
