#include "tests.h"

#include <set>

using Numbers = std::set<int64_t>;

bool Test::holds(const Space &space, const Point &point) const {
    if (!members.empty())
        return members[point[variable]];
    Value value = space.value(point, variable);
    return value.is_register() && value == space.value(point, other);
}

bool Test::asks_the_same(const Test &test) const {
    return variable == test.variable && other == test.other && members == test.members;
}

template <typename Predicate>
static void add_test(std::vector<Test> &tests, const Space &space, unsigned variable,
                     const std::string &text, const std::string &negation, Predicate is_member) {
    llvm::BitVector members;
    for (Value value : space.variables[variable].values)
        members.push_back(is_member(value));
    if (members.any() && !members.all())
        tests.push_back({variable, members, 0, text, negation});
}

std::vector<Test> basic_tests(const Space &space) {
    static const std::pair<Value::Kind, const char *> kinds[] = {
        {Value::Physical, "physical"},      {Value::Virtual, "virtual"},
        {Value::Immediate, "immediate"},    {Value::Global, "global"},
        {Value::FrameIndex, "frame-index"}, {Value::Symbol, "symbol"},
    };
    std::vector<Test> tests;
    for (unsigned i = 0; i < space.variables.size(); i++) {
        const std::string &name = space.variables[i].name;
        add_test(tests, space, i, name, "not " + name,
                 [](Value value) { return value == Value{Value::Switch, 1}; });
        add_test(tests, space, i, name + " == noreg", name + " != noreg",
                 [](Value value) { return value.kind == Value::NoRegister; });
        add_test(tests, space, i, name + " is register", "not " + name + " is register",
                 [](Value value) { return value.is_register(); });
        for (const auto &kind : kinds) {
            std::string text = name + " is " + kind.second;
            add_test(tests, space, i, text, "not " + text,
                     [&](Value value) { return value.kind == kind.first; });
        }
        for (unsigned j = 0; j < i; j++) {
            const Variable &earlier = space.variables[j];
            if (earlier.values[0].is_register() && space.variables[i].values[0].is_register())
                tests.push_back(
                    {j, {}, i, earlier.name + " == " + name, earlier.name + " != " + name});
        }
    }
    return tests;
}

namespace {
struct Wording {
    std::string text, negation;
};
} // namespace

static Wording membership(const std::string &subject, const Words &items, bool is_one_value) {
    if (is_one_value)
        return {subject + " == " + items[0], subject + " != " + items[0]};
    std::string text = subject + " in " + (items.size() == 1 ? items[0] : flow_list(items));
    return {text, "not " + text};
}

static Wording guarded(const std::string &guard, const Wording &wording) {
    std::string text = guard + " and " + wording.text;
    return {text, "not (" + text + ")"};
}

static Wording word_ranges(const std::string &subject, const Numbers &numbers) {
    Words items;
    for (auto at = numbers.begin(); at != numbers.end(); ++at) {
        int64_t low = *at;
        while (numbers.count(*at + 1))
            ++at;
        items.push_back(std::to_string(low) + (*at > low ? ".." + std::to_string(*at) : ""));
    }
    return membership(subject, items, numbers.size() == 1);
}

// `op3 in 0..4`, or `op3 & 7 == 0` where only some bits matter.
static Wording word_immediates(const std::string &name, const Numbers &inside,
                               const Numbers &outside) {
    int64_t mask = 0;
    for (int64_t number : inside)
        for (int64_t bit = 1; bit < immediate_count; bit *= 2)
            if (outside.count(number ^ bit))
                mask |= bit;
    Numbers masked;
    for (int64_t number : inside)
        masked.insert(number & mask);
    bool mask_fits = llvm::none_of(outside, [&](int64_t n) { return masked.count(n & mask); });
    Wording whole = word_ranges(name, inside);
    Wording part = word_ranges(name + " & " + std::to_string(mask), masked);
    return mask_fits && part.text.size() < whole.text.size() ? part : whole;
}

// Names classes while one covers several more registers, and then the registers that are left.
static Wording word_physical(const Target &target, const std::string &name, Numbers inside,
                             const Numbers &outside) {
    Words items;
    for (;;) {
        const llvm::TargetRegisterClass *best = nullptr;
        long best_count = 3;
        for (const llvm::TargetRegisterClass *each : target.registers->regclasses()) {
            long count = llvm::count_if(*each, [&](unsigned reg) { return inside.count(reg); });
            if (count > best_count &&
                llvm::none_of(*each, [&](unsigned reg) { return outside.count(reg); })) {
                best = each;
                best_count = count;
            }
        }
        if (!best)
            break;
        items.push_back(target.class_name(best));
        for (unsigned reg : *best)
            inside.erase(reg);
    }
    bool names_classes = !items.empty();
    llvm::append_range(items, target.register_names(inside));
    Wording wording = membership(name, items, !names_classes && items.size() == 1);
    return names_classes ? guarded(name + " is physical", wording) : wording;
}

static Wording word_virtual(const Target &target, const std::string &name, const Numbers &inside) {
    Words items;
    for (int64_t number : inside)
        if (number % virtuals_per_class == 0)
            items.push_back(
                target.class_name(target.registers->getRegClass(number / virtuals_per_class)));
    return guarded(name + " is virtual", membership(name, items, false));
}

Test set_test(const Space &space, unsigned variable, Value::Kind kind, llvm::BitVector members) {
    const Variable &subject = space.variables[variable];
    Numbers inside, outside;
    for (unsigned i = 0; i < members.size(); i++)
        if (subject.values[i].kind == kind)
            (members[i] ? inside : outside).insert(subject.values[i].number);
    Wording wording = kind == Value::Immediate ? word_immediates(subject.name, inside, outside)
                      : kind == Value::Virtual
                          ? word_virtual(space.target, subject.name, inside)
                          : word_physical(space.target, subject.name, inside, outside);
    return {variable, std::move(members), 0, wording.text, wording.negation};
}
