// x86_needs.h: the features that an x86 CPU must have to run each opcode.
#pragma once

#include "target.h"

// Features by name: those that are needed outright, and those of which one is enough.
using Needs = std::pair<Words, Words>;

// The opcodes that need anything, by what they need.
using Extensions = std::map<Needs, Words>;

Extensions find_x86_extensions(const Target &target);
