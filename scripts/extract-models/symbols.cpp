#include "symbols.h"

#include <llvm/Object/ELFObjectFile.h>

// The program is linked at a fixed address, so a symbol's value is where it is.
static std::vector<OwnSymbol> read_symbols() {
    static const auto self = llvm::ExitOnError("extract-models: ")(
        llvm::object::ObjectFile::createObjectFile("/proc/self/exe"));
    std::vector<OwnSymbol> symbols;
    llvm::StringRef file;
    for (llvm::object::ELFSymbolRef symbol : self.getBinary()->symbols()) {
        llvm::StringRef name = llvm::cantFail(symbol.getName());
        if (symbol.getELFType() == llvm::ELF::STT_FILE)
            file = name;
        else
            symbols.push_back({name, file, llvm::cantFail(symbol.getAddress()), symbol.getSize()});
    }
    return symbols;
}

const std::vector<OwnSymbol> &own_symbols() {
    static const std::vector<OwnSymbol> symbols = read_symbols();
    return symbols;
}
