// space.h: all the instructions of one opcode that a predicate might tell apart.
//
// Each operand is a variable with a list of values. So are the two sizes of an access with a list
// of registers, and the switches: whether the instruction comes from assembly, and any feature that
// matters. A point gives each variable a value.
#pragma once

#include "target.h"

#include <llvm/MC/MCInst.h>

struct Value {
    enum Kind {
        Physical,
        Virtual,
        NoRegister,
        Immediate,
        FrameIndex,
        Global,
        Symbol,
        Other,
        Switch
    };
    Kind kind;
    int64_t number = 0; // of a virtual register: `virtuals_per_class` times its class, and up

    bool operator==(const Value &other) const {
        return kind == other.kind && number == other.number;
    }
    bool is_register() const {
        return kind <= NoRegister;
    }
    bool is_address() const {
        return kind == Global || kind == Symbol || kind == Other;
    }
};

constexpr unsigned virtuals_per_class = 2;
constexpr int64_t immediate_count = 512; // every encoding of a shift or an extension is below it
constexpr unsigned largest_count = 32;   // of `operands` and of `words`, as a rule counts them

struct Variable {
    std::string name; // as a rule says it: `op1`, `assembly`, `has sve`
    std::vector<Value> values;
    std::vector<unsigned> notable; // the values that predicates like to ask for: 0, xzr
};

using Point = std::vector<unsigned>; // an index in `values` for each variable

class Space {
  public:
    Space(Target &target, unsigned opcode);

    unsigned add_switch(const std::string &name);
    Value value(const Point &point, unsigned variable) const {
        return variables[variable].values[point[variable]];
    }
    bool has_address(const Point &point) const;
    // False if assembly cannot say this, as it has no virtual register, say.
    bool fits_assembly(const Point &point) const;

    // Each is valid until the next call. A predicate that takes an address for a number reads its
    // pointer, whose low bits are `junk`.
    const llvm::MachineInstr &machine_instr(const Point &point, unsigned junk);
    const llvm::MCInst &mc_instr(const Point &point, unsigned junk);

    const Target &target;
    unsigned opcode, operand_count;
    unsigned subject_count;          // the variables that are not switches
    std::vector<Variable> variables; // the operands come first

  private:
    void add_sizes(Target &owner);

    std::vector<llvm::MachineInstr *> instrs;        // by the value of `operands`
    std::vector<llvm::MachineMemOperand *> accesses; // by the value of `words`
    llvm::MCInst inst;
};
