#include "yaml.h"

#include <llvm/Config/llvm-config.h>

#include <cstdlib>
#include <fstream>
#include <iostream>

constexpr size_t line_width = 100;

void fail(const std::string &message) {
    std::cerr << "extract-models: " << message << "\n";
    std::exit(1);
}

std::string join(const Words &words, const std::string &separator) {
    std::string text;
    for (const std::string &word : words)
        text += (text.empty() ? "" : separator) + word;
    return text;
}

std::string flow_list(const Words &items) {
    return "[" + join(items, ", ") + "]";
}

Fields &Fields::put(const std::string &key, const std::string &value) {
    pairs.push_back(key + ": " + value);
    return *this;
}

Fields &Fields::number(const std::string &key, long value) {
    return value ? put(key, std::to_string(value)) : *this;
}

Fields &Fields::flag(const std::string &key, bool value) {
    return value ? put(key, "true") : *this;
}

Fields &Fields::list(const std::string &key, const Words &items) {
    return items.empty() ? *this : put(key, flow_list(items));
}

std::string Fields::flow() const {
    return "{" + join(pairs, ", ") + "}";
}

Yaml::Yaml(const std::string &subject) {
    line(0, "# " + subject + ", from the tables of LLVM " LLVM_VERSION_STRING ".");
    line(0, "# The data is the LLVM Project's, under Apache-2.0 WITH LLVM-exception.");
    line(0, "# Written by scripts/extract-models/run: do not edit. See docs/model-format.md.");
    line(0, "Version: 1");
}

// The pieces between the commas that are outside quotes.
static Words split_at_commas(const std::string &text) {
    Words pieces(1);
    bool quoted = false;
    for (size_t i = 0; i < text.size(); i++) {
        quoted ^= text[i] == '"';
        if (!quoted && text[i] == ' ' && i > 0 && text[i - 1] == ',')
            pieces.emplace_back();
        else
            pieces.back() += text[i];
    }
    return pieces;
}

void Yaml::line(unsigned depth, const std::string &content) {
    std::string current(2 * depth, ' ');
    bool is_first = true;
    for (const std::string &piece : split_at_commas(content)) {
        if (!is_first && current.size() + 1 + piece.size() > line_width) {
            text += current + "\n";
            current.assign(2 * depth + 4, ' ');
        } else if (!is_first) {
            current += ' ';
        }
        current += piece;
        is_first = false;
    }
    text += current + "\n";
}

void Yaml::block(unsigned depth, const Fields &fields) {
    for (const std::string &entry : fields.entries())
        line(depth, entry);
}

void Yaml::save(const std::string &path) const {
    std::ofstream file(path, std::ios::binary);
    if (!(file << text << std::flush))
        fail("cannot write " + path);
}
