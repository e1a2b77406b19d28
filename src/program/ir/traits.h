/* program/ir/traits.h: reading what attributes and metadata promise of a value.
 * Promises only add up, so those of a call and of its callee are read into one IrTraits. */
#pragma once

#include "program/ir/value.h"

/* Passes one attribute of a parameter or a result, known to us or not. */
void ir_parse_attribute(IrLexer *lexer, IrTraits *traits);

/* Reads any !range and !dereferenceable in the rest of an instruction. */
void ir_parse_attachments(const IrModule *module, Str text, IrTraits *traits);

/* The types with which a call is made, as text. The parameters end at a closing parenthesis. */
typedef struct {
    Str result, parameters;
} IrPrototype;

/* Adds what a function's header says to the traits of a call's result and arguments. */
void ir_parse_callee(Str header, IrPrototype prototype, IrCall *call, IrTraits *result);
