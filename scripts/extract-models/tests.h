// tests.h: the yes-or-no questions about a point from which rules are made, and their wording.
// The language is that of src/machine/model/rule.h.
#pragma once

#include "space.h"

struct Test {
    unsigned variable;
    llvm::BitVector members; // per value; empty if the test is for the same register as `other`
    unsigned other;
    std::string text, negation;

    bool holds(const Space &space, const Point &point) const;
    bool asks_the_same(const Test &test) const;
};

// Those that need no probing: each switch, each operand's kind, each pair of registers.
std::vector<Test> basic_tests(const Space &space);
// Whether the variable has one of the `members`, all of which are of that kind.
Test set_test(const Space &space, unsigned variable, Value::Kind kind, llvm::BitVector members);
