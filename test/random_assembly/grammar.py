"""Random functions in assembly, from a target's grammar.

A rule lists its alternatives, on lines of their own or between bars. Within one:

    <offset>       is one of the alternatives of the rule `offset`
    <add|sub>      is one of these two
    <pointer:1>    is the same pointer wherever it stands in the statement
    ;              parts instructions
    @load          marks an access, as do @store and @update

Targets of one family share a grammar. A section with a target's name has the rules that differ for
it, and its rule `mnemonics` pairs those that it lacks with what it takes in their place.

Every instruction gets a comment with a number, by which it can be found after scheduling.
"""

import configparser
import itertools
import re
from pathlib import Path

STATEMENTS = ["arithmetic", "pointer_arithmetic", "access", "hazard"]


def split_outside_brackets(text):
    parts, depth = [""], 0
    for char in text:
        depth += (char == "<") - (char == ">")
        if char in "|\n" and not depth:
            parts.append("")
        else:
            parts[-1] += char
    return parts


def closing_bracket(text):
    depths = itertools.accumulate((char == "<") - (char == ">") for char in text)
    return next(at for at, depth in enumerate(depths) if not depth)


class Writer:
    def __init__(self, target, rng, folder=Path(__file__).parent, grammar=None):
        parser = configparser.ConfigParser(delimiters="=", interpolation=None)
        parser.read(folder / f"{grammar or target.family}.ini")
        own = parser.items(target.name) if parser.has_section(target.name) else []
        self.rules = self.all_rules = {
            name: [part.strip() for part in split_outside_brackets(text.strip())]
            for name, text in {**parser["rules"], **dict(own)}.items()
        }
        self.mnemonics = dict(pair.split() for pair in self.rules.get("mnemonics", []))
        self.comment, self.rng, self.weights = target.comment, rng, None
        self.numbers = itertools.count()

    def expand(self, text, chosen):
        while (start := text.find("<")) >= 0:
            end = start + closing_bracket(text[start:])
            inside = text[start + 1 : end]
            if inside in chosen:
                value = chosen[inside]
            elif named := re.fullmatch(r"([\w.]+)(:\d)?", inside):
                value = self.expand(self.rng.choice(self.rules[named[1]]), chosen)
                if named[2]:
                    chosen[inside] = value
            else:
                value = self.rng.choice(split_outside_brackets(inside))
            text = text[:start] + value + text[end + 1 :]
        return text

    def statement(self, rule, label=None):
        lines = []
        for instruction in self.expand(f"<{rule}>", {"label": label}).split(";"):
            text, _, kind = instruction.partition("@")
            text = re.sub(r"^\S+", lambda word: self.mnemonics.get(word[0], word[0]), text.strip())
            lines.append(f"\t{text}\t{self.comment} {kind or 'line'} {next(self.numbers)}")
        return lines

    def straight(self, most):
        rules = self.rng.choices(STATEMENTS, self.weights, k=self.rng.randint(most // 3, most))
        return [line for rule in rules for line in self.statement(rule)]

    def label(self):
        return f".L{next(self.numbers)}"

    def skipped(self):
        label = self.label()
        return [*self.statement("skip", label), *self.straight(6), f"{label}:"]

    def loop(self, branches=False):
        label = self.label()
        body = self.straight(12) + (self.skipped() + self.straight(6) if branches else [])
        end = self.statement("end_loop", label)
        return [*self.statement("begin_loop"), f"{label}:", *body, *end]

    def anything(self):
        parts = [self.skipped, self.loop, lambda: self.loop(branches=True), list]
        return [*self.straight(12), *self.rng.choice(parts)(), *self.straight(15)]

    def function(self, name, write_body):
        """Most draw on a few alternatives of some rules, so that their instructions often meet."""
        self.rules = self.all_rules | {
            rule: self.rng.choices(self.all_rules[rule], k=self.rng.choice([2, 3, 30]))
            for rule in ("arithmetic", "pointer_arithmetic", "pointer", "base", "address")
        }
        self.weights = [self.rng.choice([1, 3, 9]), self.rng.choice([1, 3]), 6, 2]
        lines = [*self.statement("enter"), *write_body(), *self.statement("leave")]
        return [f"\t.type {name}, %function", f"{name}:", *lines]
