// learn.cpp: from an oracle to rules, in four steps.
//
// 1. Find tests: hold a point still, sweep one operand through all its values, and note the sets
//    of them that change the answer. Later points favour those sets, which uncovers conjunctions.
// 2. Drop each test that is not needed to tell apart the examples with different answers.
// 3. Cover the examples with conjunctions of the tests that are left, each as short as can be.
// 4. Check on fresh points. Those that fail join the examples, one is swept, and we go round again.
#include "learn.h"

#include "tests.h"

#include <map>
#include <random>

constexpr unsigned sweep_count = 24, example_count = 400, check_count = 2000, round_count = 40;

namespace {
using Row = std::vector<bool>;     // how each test comes out on a point
using Table = std::map<Row, long>; // and the answer there

// The answer wherever the tests in `used` come out as in `row`.
struct Conjunction {
    Row row, used;
    long answer;

    bool covers(const Row &other) const {
        return llvm::all_of(llvm::seq(row.size()),
                            [&](size_t i) { return !used[i] || row[i] == other[i]; });
    }
};

class Sampler {
  public:
    // NOLINTNEXTLINE(bugprone-random-generator-seed,cert-msc*): every run must write the same bytes
    explicit Sampler(const Space &space) : space(space), tests(basic_tests(space)) {}
    Point sample();

  protected:
    const Space &space;
    std::vector<Test> tests;

  private:
    // The engine's output is fixed by the standard; that of its distributions is not.
    size_t below(size_t bound) {
        return engine() % bound;
    }
    unsigned sample_value(unsigned variable, bool plain);

    std::minstd_rand engine;
};

class Learner : Sampler {
  public:
    Learner(const Space &space, const Oracle &oracle) : Sampler(space), oracle(oracle) {}
    std::optional<std::vector<Branch>> run();

  private:
    void add_example(const Point &point);
    void sweep(const Point &point, unsigned variable);
    void sweep_kind(Point point, unsigned variable, Value::Kind kind);
    bool is_coincidence(const Point &point, unsigned variable) const;
    Row row_of(const Point &point) const;
    std::optional<Table> tabulate() const;
    std::optional<Table> choose_tests();
    std::optional<Point> find_counterexample(const Table &table);
    std::string word(const Conjunction &conjunction) const;
    std::vector<Branch> shortest_rules(const Table &table) const;

    const Oracle &oracle;
    std::vector<std::pair<Point, long>> examples;
    std::vector<Test> chosen;
};
} // namespace

// A `plain` value is one that assembly can have too.
unsigned Sampler::sample_value(unsigned variable, bool plain) {
    const Variable &subject = space.variables[variable];
    std::vector<const Test *> sets;
    for (const Test &test : tests)
        if (test.variable == variable && !test.members.empty())
            sets.push_back(&test);
    // The newest sets are the ones that sweeps found, and the more telling.
    size_t first = below(2) ? 0 : sets.size() - std::min<size_t>(sets.size(), 2);
    const Test *set =
        sets.empty() || below(4) == 0 ? nullptr : sets[first + below(sets.size() - first)];
    unsigned value = below(subject.values.size());
    if (!subject.notable.empty() && below(3) == 0) {
        value = subject.notable[below(subject.notable.size())];
    } else if (set) {
        int next = set->members.find_first_in(value, set->members.size());
        value = next >= 0 ? next : set->members.find_first();
    }
    Value::Kind kind = subject.values[value].kind;
    bool is_plain =
        kind != Value::Virtual && kind != Value::FrameIndex && !subject.values[value].is_address();
    return plain && !is_plain ? sample_value(variable, plain) : value;
}

Point Sampler::sample() {
    bool plain = below(3) != 0;
    Point point;
    for (unsigned i = 0; i < space.variables.size(); i++)
        point.push_back(i < space.subject_count ? sample_value(i, plain) : below(2));
    for (unsigned i = 1; i < space.operand_count; i++) {
        Value earlier = space.value(point, below(2) ? i - 1 : below(i));
        if (!earlier.is_register() || below(2))
            continue;
        const std::vector<Value> &values = space.variables[i].values;
        if (auto same = llvm::find(values, earlier); same != values.end())
            point[i] = same - values.begin();
    }
    return point;
}

std::vector<Point> sample_points(const Space &space, unsigned count) {
    Sampler sampler(space);
    std::vector<Point> points(count);
    for (Point &point : points)
        point = sampler.sample();
    return points;
}

void Learner::add_example(const Point &point) {
    if (long answer = oracle(point); answer != no_answer)
        examples.emplace_back(point, answer);
}

// An ordinary register that stands out because another operand has it needs no test of its own.
bool Learner::is_coincidence(const Point &point, unsigned variable) const {
    Value value = space.value(point, variable);
    return value.is_register() &&
           !llvm::is_contained(space.variables[variable].notable, point[variable]) &&
           llvm::any_of(llvm::seq(space.operand_count), [&](unsigned other) {
               return other != variable && space.value(point, other) == value;
           });
}

void Learner::sweep_kind(Point point, unsigned variable, Value::Kind kind) {
    const std::vector<Value> &values = space.variables[variable].values;
    std::map<long, std::vector<unsigned>> groups;
    for (point[variable] = 0; point[variable] < values.size(); point[variable]++)
        if (values[point[variable]].kind == kind)
            groups[oracle(point)].push_back(point[variable]);
    groups.erase(no_answer);
    auto largest = llvm::max_element(
        groups, [](auto &a, auto &b) { return a.second.size() < b.second.size(); });
    for (const auto &[answer, group] : groups) {
        point[variable] = group.back();
        add_example(point);
        if (answer == largest->first || (group.size() == 1 && is_coincidence(point, variable)))
            continue;
        Test test{variable, llvm::BitVector(values.size()), 0, "", ""};
        for (unsigned value : group)
            test.members[value] = true;
        if (llvm::none_of(tests, [&](const Test &known) { return known.asks_the_same(test); }))
            tests.push_back(set_test(space, variable, kind, test.members));
    }
}

void Learner::sweep(const Point &point, unsigned variable) {
    for (int kind = 0; kind < Value::Switch; kind++)
        sweep_kind(point, variable, Value::Kind(kind));
}

Row Learner::row_of(const Point &point) const {
    Row row;
    for (const Test &test : chosen)
        row.push_back(test.holds(space, point));
    return row;
}

// Empty if the chosen tests confuse two answers.
std::optional<Table> Learner::tabulate() const {
    Table table;
    for (const auto &[point, answer] : examples)
        if (table.try_emplace(row_of(point), answer).first->second != answer)
            return std::nullopt;
    return table;
}

// The wordiest tests are the first to go.
std::optional<Table> Learner::choose_tests() {
    chosen.clear();
    if (std::optional<Table> constant = tabulate())
        return constant;
    chosen = tests;
    if (!tabulate())
        return std::nullopt;
    llvm::stable_sort(chosen, [](auto &a, auto &b) { return a.text.size() < b.text.size(); });
    for (auto i = std::ptrdiff_t(chosen.size()); i-- > 0;) {
        Test dropped = chosen[i];
        chosen.erase(chosen.begin() + i);
        if (!tabulate())
            chosen.insert(chosen.begin() + i, dropped);
    }
    llvm::stable_sort(chosen, [](auto &a, auto &b) { return a.variable < b.variable; });
    return tabulate();
}

// Those that the table gets wrong, or does not have, become examples. Returns the last of them.
std::optional<Point> Learner::find_counterexample(const Table &table) {
    std::optional<Point> found;
    for (unsigned i = 0; i < check_count; i++) {
        Point point = sample();
        long answer = oracle(point);
        auto entry = table.find(row_of(point));
        if (answer != no_answer && (entry == table.end() || entry->second != answer)) {
            examples.emplace_back(point, answer);
            found = point;
        }
    }
    return found;
}

// Drops the tests that fail first, so that rules say what an operand is and not what it is not.
static Conjunction widen(const Table &table, const Row &row, long answer) {
    Conjunction conjunction{row, Row(row.size(), true), answer};
    for (bool outcome : {false, true})
        for (size_t i = row.size(); i-- > 0;) {
            if (row[i] != outcome)
                continue;
            conjunction.used[i] = false;
            conjunction.used[i] = llvm::any_of(table, [&](const auto &entry) {
                return entry.second != answer && conjunction.covers(entry.first);
            });
        }
    return conjunction;
}

// Removes the rows that it covers, leaving only those whose answer is `otherwise`.
static std::vector<Conjunction> cover(Table table, long otherwise) {
    std::vector<Conjunction> list;
    for (;;) {
        std::optional<Conjunction> best;
        long best_count = 0;
        for (const auto &[row, answer] : table) {
            if (answer == otherwise)
                continue;
            Conjunction wide = widen(table, row, answer);
            long count =
                llvm::count_if(table, [&](auto &entry) { return wide.covers(entry.first); });
            if (count > best_count) {
                best = wide;
                best_count = count;
            }
        }
        if (!best)
            return list;
        for (auto entry = table.begin(); entry != table.end();)
            entry = best->covers(entry->first) ? table.erase(entry) : std::next(entry);
        list.push_back(*best);
    }
}

static std::pair<unsigned, unsigned> wordiness(const std::vector<Conjunction> &list) {
    unsigned tests = 0, negations = 0;
    for (const Conjunction &each : list)
        for (size_t i = 0; i < each.row.size(); i++) {
            tests += each.used[i];
            negations += each.used[i] && !each.row[i];
        }
    return {tests, negations};
}

std::string Learner::word(const Conjunction &conjunction) const {
    Words terms;
    for (size_t i = 0; i < chosen.size(); i++)
        if (conjunction.used[i])
            terms.push_back(conjunction.row[i] ? chosen[i].text : chosen[i].negation);
    return join(terms, " and ");
}

// Any answer can be the one that is left for last. The best choice needs the fewest tests, and then
// the fewest negations.
std::vector<Branch> Learner::shortest_rules(const Table &table) const {
    std::vector<std::pair<long, std::vector<Conjunction>>> choices;
    for (const auto &[row, answer] : table)
        if (!llvm::is_contained(llvm::make_first_range(choices), answer))
            choices.emplace_back(answer, cover(table, answer));
    const auto &[otherwise, list] = *llvm::min_element(
        choices, [](auto &a, auto &b) { return wordiness(a.second) < wordiness(b.second); });

    std::vector<Branch> branches;
    for (const Conjunction &each : list) {
        if (!branches.empty() && branches.back().answer == each.answer)
            branches.back().when += " or " + word(each);
        else
            branches.push_back({word(each), each.answer});
    }
    branches.push_back({"", otherwise});
    return branches;
}

std::optional<std::vector<Branch>> Learner::run() {
    for (unsigned i = 0; i < sweep_count; i++)
        for (unsigned variable = 0; variable < space.subject_count; variable++)
            sweep(sample(), variable);
    for (unsigned i = 0; i < example_count; i++)
        add_example(sample());
    for (unsigned round = 0; round < round_count; round++) {
        std::optional<Table> table = choose_tests();
        std::optional<Point> doubt = table ? find_counterexample(*table) : sample();
        if (!doubt)
            return shortest_rules(*table);
        for (unsigned variable = 0; variable < space.subject_count; variable++)
            sweep(*doubt, variable);
    }
    return std::nullopt;
}

std::vector<Branch> learn_rules(const Space &space, const Oracle &oracle,
                                const std::string &subject) {
    std::optional<std::vector<Branch>> branches = Learner(space, oracle).run();
    if (!branches)
        fail("no rules agree with LLVM on " + subject + " of " +
             space.target.opcode_name(space.opcode) + ": see docs/updating-llvm.md");
    return *branches;
}
