// symbols.h: what LLVM keeps to itself, found through the symbol table of this very program.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <vector>

struct OwnSymbol {
    llvm::StringRef name; // mangled
    llvm::StringRef file; // of a local symbol: the source that defines it
    uintptr_t address, size;
};

const std::vector<OwnSymbol> &own_symbols();
