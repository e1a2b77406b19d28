/* machine/target/general.h: the general registers, which hold pointers, numbered so that a set of
 * them is one word. w3 is a part of x3, so both have x3's number. */
#pragma once

#include "program/program.h"

enum {
    MOST_GENERAL_REGISTERS = 32
};

typedef uint32_t GeneralSet;
#define ALL_GENERAL UINT32_MAX

typedef struct {
    const Isa *isa;
    Reg registers[MOST_GENERAL_REGISTERS];
    uint32_t count;
    const GeneralSet *by_unit;
} GeneralRegisters;

/* False if memory ran out. */
bool general_registers_init(Arena *arena, const Isa *isa, GeneralRegisters *general);

/* Those that a physical register overlaps: none, one, or several for a pair. */
GeneralSet general_overlapped(const GeneralRegisters *general, Reg reg);

/* The number of the one that `reg` is or is a part of; else NOT_FOUND. */
uint32_t general_number(const GeneralRegisters *general, Reg reg);
