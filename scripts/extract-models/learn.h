// learn.h: restates a predicate that is compiled into LLVM as rules, by trying it on operands.
#pragma once

#include "space.h"

#include <functional>

// Any number stands for an answer, but this one: the point cannot occur, so any rule will do.
constexpr long no_answer = -2;
using Oracle = std::function<long(const Point &)>;

struct Branch {
    std::string when; // empty in the last branch
    long answer;

    bool operator<(const Branch &other) const {
        return std::tie(when, answer) < std::tie(other.when, other.answer);
    }
};

// The first branch whose rule holds gives the oracle's answer. Ends the run, naming `subject`, if
// it finds no rules that agree with the oracle on thousands of fresh points.
std::vector<Branch> learn_rules(const Space &space, const Oracle &oracle,
                                const std::string &subject);

// A few points, on the likely values and not.
std::vector<Point> sample_points(const Space &space, unsigned count);
