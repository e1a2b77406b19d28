/* language/asm/unseen.c: what the code of other configurations does with the code of this one.
 *
 *     #ifdef OTHER
 *         cbz x0, 1f           nothing is known of the registers at 1
 *         .quad 2f             the instruction at 2 stays, as for any table
 *         adr x1, 3f           it may add to this address and jump, so the function of 3 stays
 *         b .+8                and so does this one
 *         dispatch 4f          and that of 4, if the macro takes the address of its argument
 *         add x30, x30, #4     and those that call this one
 *     entry:                   a way in, which seams.c then knows of
 *     #endif
 * labels.c and jumps.c find the same in what llvm-mc printed. Here there is only text. */
#include "language/asm/elsewhere.h"

#include "base/limits.h"
#include "language/asm/templates.h"
#include "language/asm/words.h"

enum {
    MOST_COMPARISONS = 50 * MAX_EXPANDED_LINES /* of a label with a template, for one file */
};

/* The uses of a label: its flags, and these. */
#define HOLDS_FUNCTION (1U << 31)
#define HOLDS_UNLESS_BASE (1U << 30) /* as in `g-(.LPC0+4)`, if the instruction there reads pc */

/* The labels that share one number, such as `1:`. */
typedef struct {
    uint32_t first, end; /* in Listing.labels: those of the last line that had it */
    uint32_t uses;       /* by a `1f` since then */
    uint32_t used_in;    /* the gap of the first such use */
    uint32_t unseen_in;  /* the last gap that had such a label itself */
} Number;

typedef struct {
    Listing *listing;
    Line *line;
    uint32_t gap; /* a number for the lines between two of our own labels or items */
    NameMap indices;
    VEC(Number) numbers;
    bool *holds_function;   /* by item */
    bool may_jump_anywhere; /* to any label, since a macro puts the name together */
    bool joins_arguments;   /* this line may take the address of `\a\b` */
    NameMap templates;      /* those that the labels have been searched for */
    uint64_t comparisons;   /* that this has taken */
    bool is_link_reused;    /* the return address has given way to a literal */
    uint32_t arms_since;    /* the conditions that have opened since then */
} Survey;

/* Labels */

static void use_label(const Survey *survey, Label *label, uint32_t uses) {
    label->flags |= uses & ~(HOLDS_FUNCTION | HOLDS_UNLESS_BASE);
    if ((uses & HOLDS_UNLESS_BASE) && !asm_is_base_of_distance(survey->listing, label))
        uses |= HOLDS_FUNCTION;
    if ((uses & HOLDS_FUNCTION) && (label->flags & LABEL_IN_CODE))
        survey->holds_function[label->item] = true;
}

static void use_number(const Survey *survey, const Number *number, uint32_t uses) {
    for (uint32_t i = number->first; i < number->end; i++)
        use_label(survey, &survey->listing->labels.items[i], uses);
}

/* NULL if the word is no number, or if memory ran out. */
static Number *find_number(Survey *survey, Str word) {
    Arena *arena = &survey->listing->scratch;
    if (!word.size || skip_chars(word.text, CHAR_DIGIT) < str_end(word))
        return NULL;
    if (names_get(&survey->indices, word) == NOT_FOUND &&
        VEC_PUSH(arena, &survey->numbers, (Number){0}))
        (void)names_put(arena, &survey->indices, word, survey->numbers.count - 1);
    return arena->failed ? NULL : &survey->numbers.items[names_get(&survey->indices, word)];
}

static void use_name(const Survey *survey, Str name, uint32_t uses) {
    Label *label = asm_find_label(survey->listing, name);
    if (label) /* a function is entered with nothing known in any case */
        use_label(survey, label,
                  label->flags & LABEL_IS_FUNCTION ? uses & (HOLDS_FUNCTION | HOLDS_UNLESS_BASE)
                                                   : uses);
}

/* For a macro's argument, which may get the prefix of local labels, as in `L(loop)`. */
static void use_as_local(const Survey *survey, Str word, uint32_t uses) {
    char name[4 * LONGEST_WORD];
    snprintf(name, sizeof name, "%s%.*s", survey->listing->debug.local_prefix, STR_ARG(word));
    use_name(survey, str_of(name), uses);
}

static void use_word(Survey *survey, Str word, uint32_t uses) {
    Number *ahead = find_number(survey, asm_label_number(word, 'f'));
    Number *behind = find_number(survey, asm_label_number(word, 'b'));
    if (ahead) {
        ahead->used_in = ahead->uses ? ahead->used_in : survey->gap;
        ahead->uses |= uses;
    } else if (!behind) {
        use_name(survey, word, uses);
    } else if (behind->unseen_in != survey->gap) {
        use_number(survey, behind, uses);
    }
}

static void pass_unseen_labels(Survey *survey, Str labels) {
    survey->line->may_be_entered |= labels.size > 0;
    for (Str word; (word = asm_take_word(&labels)).size;) {
        Number *number = find_number(survey, word);
        if (!number)
            continue;
        number->unseen_in = survey->gap;
        number->uses = number->used_in == survey->gap ? 0 : number->uses;
    }
}

/* Those from `first` up to `end`, which are the line's. */
static void pass_own_labels(Survey *survey, uint32_t first, uint32_t end) {
    for (Str labels = survey->line->labels, word; (word = asm_take_word(&labels)).size;) {
        Number *number = find_number(survey, word);
        if (!number)
            continue;
        uint32_t uses = number->uses;
        *number = (Number){first, end, .uses = 0};
        use_number(survey, number, uses);
    }
}

/* Statements */

static bool is_branch(const Listing *listing, Str statement) {
    return asm_word_is(asm_symbol_at(statement.text), listing->dialect->branches);
}

static bool pairs(const Listing *listing, Str operands) {
    const char *specifiers = listing->dialect->pairing_specifiers, *at = str_find(operands, "%");
    return specifiers && at && starts_with_any(str_between(at, str_end(operands)), specifiers);
}

/* What a statement does with the labels that it names. A call hands them on, and the body of an
 * `.irp` may do anything with them. */
static uint32_t uses_by(const Listing *listing, const Possible *possible) {
    Str text = possible->statement.text;
    if (possible->calls_wanted || asm_is_one_of(text, ".irp|"))
        return LABEL_IS_AT_SEAM | HOLDS_FUNCTION;
    if (possible->is_call || is_branch(listing, text) || asm_is_one_of(text, ".glob|.weak$|"))
        return LABEL_IS_AT_SEAM;
    if (asm_defined_name(text).size)
        return LABEL_IS_AT_SEAM | LABEL_IS_TAKEN | HOLDS_FUNCTION;
    if (*text.text != '.')
        return pairs(listing, possible->operands) ? 0 : LABEL_IS_AT_SEAM | HOLDS_FUNCTION;
    return asm_is_one_of(text, PLAIN_DIRECTIVES ".asci|.string$|.macro$|" CONDITIONS)
               ? 0
               : LABEL_IS_AT_SEAM | LABEL_IS_LISTED;
}

/* Whether `word`, which `rest` follows, has something added to it, or a number taken away. */
static bool has_distance(Str operands, Str word, Str rest) {
    const char *sign = rest.text + strspn(rest.text, " \t)");
    const char *start = word.text - (word.text > operands.text && word.text[-1] == '\\');
    const char *before = str_end(trimmed(operands.text, start));
    if (before > operands.text && before[-1] == '+')
        return true;
    if (sign >= str_end(rest) || (*sign != '+' && *sign != '-'))
        return false;
    return *sign == '+' || asm_is_number(asm_take_word(&rest));
}

/* As in `.L\name`, `\type\()_tail` and `name##_tail`. A label with `\@` is the macro's own. */
static bool pastes(const Listing *listing, Str operands) {
    if (str_find(operands, "##"))
        return !str_is(asm_take_word(&operands), listing->debug.local_prefix);
    for (const char *at = operands.text + 1; at < str_end(operands); at++)
        if (*at == '\\' && (char_is(at[-1], CHAR_WORD) || at[-1] == '('))
            return !str_find(operands, "\\@");
    return false;
}

static bool has_return_address(const Listing *listing, Str operands) {
    for (const char *at = operands.text, *end; at < str_end(operands); at = end + 1) {
        end = str_find(str_between(at, str_end(operands)), ",");
        end = end ? end : str_end(operands);
        if (asm_word_is(trimmed(skip_blanks(at), end), listing->dialect->return_address))
            return true;
    }
    return false;
}

/* On Arm, `ldr lr, =table` makes lr a register like any other, for as long as the arm and
 * the lines that vary go on. */
static void follow_link_register(Survey *survey) {
    const Line *line = survey->line;
    Str text = line->statement, mnemonic = text.size ? asm_symbol_at(text.text) : text;
    bool ends_arm = asm_is_directive(line, ARM_OPENERS ".endif$|");
    if (asm_hash_of(line->text.text, NULL) || line->is_compound ||
        (ends_arm && !survey->arms_since) || (!line->varies && line->end > line->first))
        survey->is_link_reused = false;
    survey->arms_since += asm_is_directive(line, ".if|");
    survey->arms_since -= survey->arms_since && asm_is_directive(line, ".endif$|");
    if (line->varies && asm_word_is(mnemonic, "ldr$|") && !str_find(text, "[") &&
        has_return_address(survey->listing, str_between(str_end(mnemonic), str_end(text)))) {
        survey->is_link_reused = true;
        survey->arms_since = 0;
    }
}

/* For computed_jumps.c, which knows whose address the function may have. */
static void note_sum(const Survey *survey, Str operands) {
    const Listing *listing = survey->listing;
    uint32_t next = survey->line->first;
    for (uint32_t i = excess_u32(next, 1); i < min_u32(next + 1, listing->items.count); i++) {
        listing->items.items[i].may_have_sum = true;
        listing->items.items[i].may_move_return |=
            !survey->is_link_reused && has_return_address(listing, operands);
    }
}

/* It may lie at either end of a function. */
static void hold_own_function(const Survey *survey) {
    survey->holds_function[excess_u32(survey->line->first, 1)] = true;
    survey->holds_function[survey->line->first] = true;
}

/* Parameters */

/* Holds each function that has a label which the template may come to. */
static void hold_fitting(Survey *survey, Template template) {
    Listing *listing = survey->listing;
    if (starts_with_any(template.end, "f$|b$|") &&
        (!template.start.size || char_is(*template.start.text, CHAR_DIGIT)))
        hold_own_function(survey); /* `\n\()f` */
    if (names_get(&survey->templates, template.text) != NOT_FOUND ||
        !names_put(&listing->scratch, &survey->templates, template.text, 0))
        return;
    survey->comparisons += listing->labels.count;
    for (uint32_t i = 0; i < listing->labels.count && survey->comparisons <= MOST_COMPARISONS; i++)
        if (!(listing->labels.items[i].flags & LABEL_IS_FUNCTION) &&
            template_fits(listing, template, listing->labels.items[i].name))
            use_label(survey, &listing->labels.items[i], LABEL_IS_AT_SEAM | HOLDS_FUNCTION);
}

/* As in `\op\()2 v0.8h, ...` and `\name:`. */
static bool is_mnemonic_or_label(const Possible *possible, Template template) {
    return *str_end(template.text) == ':' ||
           (!possible->is_value && template.text.text <= possible->statement.text.text + 1);
}

/* Whether the statement may take the address of a label that its macro is given, or count from
 * it. If it makes a name of the argument, the labels that fit are held here. */
static bool takes_parameter(Survey *survey, const Possible *possible, uint32_t uses) {
    bool takes_all =
        (uses & HOLDS_FUNCTION) || asm_is_one_of(possible->statement.text, DATA_DIRECTIVES);
    bool takes = false;
    Str rest = possible->operands;
    for (Template template;
         template_take(survey->listing, possible->parameters, &rest, &template);) {
        bool counts = has_distance(possible->operands, template.text, rest);
        if ((!takes_all && !counts) || is_mnemonic_or_label(possible, template))
            continue;
        bool is_pasted = template.start.size || template.end.size;
        bool joins = !is_pasted && template.parameter_count > 1;
        if (is_pasted)
            hold_fitting(survey, template);
        survey->joins_arguments |= joins;
        /* The argument of a macro among the operands is an operand itself. */
        takes |= !possible->is_value || counts || joins;
    }
    return takes;
}

/* The visitor */

static void use_operands(Survey *survey, const Possible *possible, uint32_t uses) {
    for (Str rest = possible->operands, word; (word = asm_take_word(&rest)).size;) {
        uint32_t own = uses;
        if (has_distance(possible->operands, word, rest))
            own |= asm_is_subtracted(possible->operands, word) && !str_is(word, ".")
                       ? HOLDS_UNLESS_BASE
                       : HOLDS_FUNCTION;
        if (str_is(word, ".") && word.text[-1] != ')' && (own & HOLDS_FUNCTION))
            hold_own_function(survey);
        if (template_is_parameter(possible->parameters, word))
            continue;
        use_word(survey, word, own);
        if (word.text[-1] == '(' || possible->calls_wanted ||
            asm_is_one_of(possible->statement.text, ".irp|"))
            use_as_local(survey, word, own);
        if (possible->calls_wanted && survey->joins_arguments)
            hold_fitting(survey, template_starting_with(survey->listing, word));
    }
}

/* Says yes to what takes the address of a parameter, so that a call's arguments count as taken. */
static bool visit(void *context, const Possible *possible) {
    Survey *survey = context;
    const Listing *listing = survey->listing;
    Str text = possible->statement.text, operands = possible->operands;
    if (!possible->is_value)
        pass_unseen_labels(survey,
                           str_between(possible->statement.whole.text,
                                       text.size ? text.text : str_end(possible->statement.whole)));
    if (asm_is_one_of(text, UNWIND_DIRECTIVES) && !asm_is_one_of(text, FRAME_DIRECTIVES))
        asm_pin_items(listing, excess_u32(survey->line->first, 1), survey->line->first,
                      PIN_UNWINDING);
    uint32_t uses = text.size && operands.size ? uses_by(listing, possible) : 0;
    if (!uses)
        return false;
    if (asm_word_is(asm_symbol_at(text.text), "add|c.add|sub|inc|dec|lea|"))
        note_sum(survey, operands);
    bool branches = is_branch(listing, text);
    survey->may_jump_anywhere |= branches && pastes(listing, operands);
    if (branches && !possible->is_value && asm_ends_with_number(operands))
        hold_own_function(survey);
    bool takes = takes_parameter(survey, possible, uses);
    use_operands(survey, possible, uses);
    return takes;
}

/* The stage */

/* False if there is too much to go through. */
static bool survey_lines(Survey *survey) {
    Listing *listing = survey->listing;
    for (uint32_t n = 0, label = 0; n < listing->lines.count; n++) {
        Line *line = survey->line = &listing->lines.items[n];
        uint32_t first = label;
        while (label < listing->labels.count && listing->labels.items[label].line <= n)
            label++;
        if (label > first)
            pass_own_labels(survey, first, label);
        survey->gap += label > first;
        survey->joins_arguments = false;
        if (line->varies || survey->is_link_reused)
            follow_link_register(survey);
        if (line->varies && !elsewhere_visit(listing, line->text, visit, survey))
            return false;
        survey->gap += line->end > line->first;
    }
    return survey->comparisons <= MOST_COMPARISONS;
}

static void hold_functions(const Survey *survey, bool holds_all) {
    const Listing *listing = survey->listing;
    const Label *labels = listing->labels.items;
    for (uint32_t first = 0, end = 0, next = 0; first < listing->items.count; first = end) {
        while (next < listing->labels.count &&
               (labels[next].item <= first || !(labels[next].flags & LABEL_IS_FUNCTION)))
            next++;
        end = next < listing->labels.count ? labels[next].item : listing->items.count;
        if (!holds_all && !memchr(survey->holds_function + first, true, end - first))
            continue;
        asm_pin_items(listing, first, end, PIN_CONDITION);
        for (uint32_t i = first; i < end; i++)
            asm_freeze(listing, i);
    }
}

bool asm_follow_unseen(Listing *listing) {
    Survey survey = {listing, .gap = 1,
                     .holds_function =
                         ARENA_NEW(&listing->scratch, bool, listing->items.count + 1)};
    bool is_whole = survey.holds_function && survey_lines(&survey);
    if (listing->scratch.failed)
        return diag_no_memory(listing->diag);
    hold_functions(&survey, !is_whole);
    for (uint32_t i = 0; survey.may_jump_anywhere && i < listing->labels.count; i++)
        if (!asm_starts_function(listing, &listing->labels.items[i]))
            listing->labels.items[i].flags |= LABEL_IS_AT_SEAM;
    return true;
}
