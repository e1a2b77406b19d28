#include "machine/yaml/document.h"

#include "base/limits.h"
#include "base/names.h"

#include <yaml.h>

enum {
    /* An alias counts as all that it stands for, so a small file cannot ask for unbounded work. */
    MAX_DOCUMENT_BYTES = 64 << 20,
    BYTES_PER_ITEM = 16,
    FEW_KEYS = 16, /* up to here, a search is faster than a hash table */
};

typedef struct {
    Item item;
    size_t bytes;
} Anchor;

typedef struct {
    yaml_parser_t yaml;
    yaml_event_t event;
    Arena *arena;
    const Source *source;
    Diag *diag;
    const char *at; /* the character that libyaml numbers `index` */
    size_t index;
    size_t bytes;
    uint32_t alias_count;
    VEC(Anchor) anchors;
    NameMap anchor_names;
} Parser;

static bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* libyaml counts characters, and we need bytes. Marks are close together, so walk from the last. */
static const char *locate(Parser *parser, yaml_mark_t mark) {
    for (; parser->index < mark.index && *parser->at; parser->index++)
        while (is_continuation(*++parser->at)) {
        }
    for (; parser->index > mark.index; parser->index--)
        while (is_continuation(*--parser->at)) {
        }
    return parser->at;
}

static bool fail(Parser *parser, const char *at, const char *message) {
    return diag_error(parser->diag, parser->source, at, "%s", message);
}

static bool report_syntax(Parser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    if (yaml->error == YAML_MEMORY_ERROR || !yaml->problem)
        return diag_no_memory(parser->diag);
    if (yaml->error == YAML_READER_ERROR)
        return diag_error(parser->diag, parser->source, parser->source->text + yaml->problem_offset,
                          "%s; save the file as UTF-8 text", yaml->problem);
    const char *at = locate(parser, yaml->problem_mark);
    if (*at == '\t')
        return fail(parser, at, "YAML is indented with spaces, not tabs");
    if (*at == '`')
        return fail(parser, at, "a Markdown fence; the file should hold only what is inside it");
    const char *space = str_find(str_between(parser->source->text, at), ":\xC2\xA0");
    if (space)
        return fail(parser, space + 1, "a no-break space, where YAML needs a plain one");
    if (!yaml->context)
        return fail(parser, at, yaml->problem);
    return diag_error(parser->diag, parser->source, at, "%s %s that starts on line %zu",
                      yaml->problem, yaml->context, yaml->context_mark.line + 1);
}

static bool advance(Parser *parser) {
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event) || report_syntax(parser);
}

static bool parse_item(Parser *parser, uint32_t depth, Item *item);

static bool parse_alias(Parser *parser, Item *item) {
    const char *name = (const char *)parser->event.data.alias.anchor;
    uint32_t found = names_get(&parser->anchor_names, str_of(name));
    if (found == NOT_FOUND)
        return diag_error(parser->diag, parser->source, item->at, "no anchor '&%s' before this",
                          name);
    if (++parser->alias_count > MAX_YAML_ALIASES)
        return diag_error(parser->diag, parser->source, item->at, "more than %d aliases",
                          MAX_YAML_ALIASES);
    *item = parser->anchors.items[found].item;
    parser->bytes += parser->anchors.items[found].bytes;
    return true;
}

static bool parse_scalar(Parser *parser, Item *item) {
    size_t size = parser->event.data.scalar.length;
    const char *text = arena_copy(parser->arena, parser->event.data.scalar.value, size);
    if (!text)
        return diag_no_memory(parser->diag);
    item->kind = size ? ITEM_SCALAR : ITEM_EMPTY;
    item->text = text;
    parser->bytes += size;
    return strlen(text) == size || fail(parser, item->at, "a NUL in a string");
}

static bool check_keys_differ(Parser *parser, const Item *map) {
    NameMap seen = {0};
    for (uint32_t i = 0; i < map->parts.count; i++) {
        const Item *value = &map->parts.items[i], *key = value->key;
        bool is_few = map->parts.count <= FEW_KEYS;
        if (is_few ? item_get(map, key->text) != value
                   : names_get(&seen, str_of(key->text)) != NOT_FOUND)
            return diag_error(parser->diag, parser->source, key->at, "'%s' is given twice",
                              key->text);
        if (!is_few && !names_put(parser->arena, &seen, str_of(key->text), i))
            return diag_no_memory(parser->diag);
    }
    return true;
}

static const Item *parse_key(Parser *parser, uint32_t depth) {
    Item *key = ARENA_NEW(parser->arena, Item, 1);
    if (!key) {
        diag_no_memory(parser->diag);
        return NULL;
    }
    bool is_name = parse_item(parser, depth, key) &&
                   (key->kind == ITEM_SCALAR || fail(parser, key->at, "expected a name"));
    return is_name && advance(parser) ? key : NULL;
}

static bool parse_collection(Parser *parser, uint32_t depth, Item *item) {
    bool is_map = parser->event.type == YAML_MAPPING_START_EVENT;
    item->kind = is_map ? ITEM_MAP : ITEM_LIST;
    if (depth > MAX_NESTING)
        return diag_error(parser->diag, parser->source, item->at, "nested more than %d deep",
                          MAX_NESTING);
    while (advance(parser)) {
        if (parser->event.type == (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT))
            return !is_map || check_keys_differ(parser, item);
        Item part;
        const Item *key = is_map ? parse_key(parser, depth) : NULL;
        if ((is_map && !key) || !parse_item(parser, depth, &part))
            return false;
        part.key = key;
        if (!VEC_PUSH(parser->arena, &item->parts, part))
            return diag_no_memory(parser->diag);
    }
    return false;
}

static const yaml_char_t *anchor_of(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.anchor;
    default:
        return NULL;
    }
}

/* A name that is defined again stands for the newer item from then on. */
static bool define_anchor(Parser *parser, const char *name, Anchor anchor) {
    uint32_t known = names_get(&parser->anchor_names, str_of(name));
    if (known != NOT_FOUND)
        parser->anchors.items[known] = anchor;
    else if (VEC_PUSH(parser->arena, &parser->anchors, anchor))
        names_put(parser->arena, &parser->anchor_names, str_of(name), parser->anchors.count - 1);
    return !parser->arena->failed || diag_no_memory(parser->diag);
}

/* From the item's first event to its last. */
static bool parse_item(Parser *parser, uint32_t depth, Item *item) {
    const char *at = locate(parser, parser->event.start_mark);
    *item = (Item){.text = "", .source = parser->source, .at = at};
    const char *anchor = (const char *)anchor_of(&parser->event);
    if (anchor)
        anchor = arena_printf(parser->arena, "%s", anchor);
    if (parser->arena->failed)
        return diag_no_memory(parser->diag);
    size_t bytes_before = parser->bytes;
    parser->bytes += BYTES_PER_ITEM;
    bool is_fine = parser->event.type == YAML_ALIAS_EVENT ? parse_alias(parser, item)
                   : parser->event.type == YAML_SCALAR_EVENT
                       ? parse_scalar(parser, item)
                       : parse_collection(parser, depth + 1, item);
    if (is_fine && parser->bytes > MAX_DOCUMENT_BYTES)
        return diag_error(parser->diag, parser->source, at,
                          "the model is larger than %d MiB, with its aliases written out",
                          MAX_DOCUMENT_BYTES >> 20);
    return is_fine && (!anchor || define_anchor(parser, anchor,
                                                (Anchor){*item, parser->bytes - bytes_before}));
}

/* Moves past the start or end of a document, or of the stream. */
static bool advance_twice(Parser *parser) {
    bool is_fine = advance(parser);
    return is_fine && advance(parser);
}

static bool parse_stream(Parser *parser, Item *root) {
    if (!advance_twice(parser))
        return false;
    if (parser->event.type == YAML_STREAM_END_EVENT)
        return true;
    if (!advance(parser) || !parse_item(parser, 0, root) || !advance_twice(parser))
        return false;
    return parser->event.type == YAML_STREAM_END_EVENT ||
           fail(parser, locate(parser, parser->event.start_mark),
                "a second YAML document: a file holds one model");
}

bool document_parse(Arena *arena, const Source *source, Item *root, Diag *diag) {
    Parser parser = {.arena = arena, .source = source, .diag = diag, .at = source->text};
    *root = (Item){.text = "", .source = source, .at = source->text};
    if (!yaml_parser_initialize(&parser.yaml))
        return diag_no_memory(diag);
    yaml_parser_set_encoding(&parser.yaml, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)source->text, source->size);
    bool is_fine = parse_stream(&parser, root);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return is_fine;
}

const Item *item_get(const Item *map, const char *key) {
    for (uint32_t i = 0; map && map->kind == ITEM_MAP && i < map->parts.count; i++)
        if (strcmp(map->parts.items[i].key->text, key) == 0)
            return &map->parts.items[i];
    return NULL;
}

Item item_like(const Item *origin, ItemKind kind, const char *text) {
    return (Item){
        .kind = kind, .text = text ? text : "", .source = origin->source, .at = origin->at};
}

void item_append(Arena *arena, Item *list, Item part) {
    (void)VEC_PUSH(arena, &list->parts, part);
}

void item_put(Arena *arena, Item *map, const char *key, Item value) {
    Item name = item_like(&value, ITEM_SCALAR, key);
    value.key = arena_copy(arena, &name, sizeof name);
    if (value.key)
        item_append(arena, map, value);
}
