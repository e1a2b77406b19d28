// yaml.h: writes YAML as a person would: blocks outside, flow style inside, lines of 100 columns.
#pragma once

#include <string>
#include <vector>

using Words = std::vector<std::string>;

[[noreturn]] void fail(const std::string &message);

std::string join(const Words &words, const std::string &separator);
std::string flow_list(const Words &items);

// A mapping in flow style. Whatever is 0, false or empty is left out, unless it is `put`.
class Fields {
  public:
    Fields &put(const std::string &key, const std::string &value);
    Fields &number(const std::string &key, long value);
    Fields &flag(const std::string &key, bool value);
    Fields &list(const std::string &key, const Words &items);

    const Words &entries() const {
        return pairs;
    }
    std::string flow() const;

  private:
    Words pairs;
};

class Yaml {
  public:
    // Opens with the credit to LLVM and the version of the format.
    explicit Yaml(const std::string &subject);

    // Two spaces for each level of `depth`. A long line is folded after a comma.
    void line(unsigned depth, const std::string &text);
    // An entry to a line.
    void block(unsigned depth, const Fields &fields);
    void save(const std::string &path) const;
    bool operator==(const Yaml &other) const {
        return text == other.text;
    }

  private:
    std::string text;
};
