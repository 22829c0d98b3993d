// Resolves each name to its variable, and each goto to its label.
#include "compiler/builtins.h"
#include "compiler/parse/features.h"
#include "compiler/parse/parser.h"

enum { MAX_LOCALS = 200 };

static struct variable *new_variable(struct unit *unit, enum variable_kind kind, struct name *name)
{
    struct variable *variable = NEW(unit, struct variable);
    variable->id = unit->variable_count++;
    variable->kind = kind;
    variable->name = name;
    return variable;
}

static struct variable *new_outer(struct unit *unit, const char *name)
{
    return new_variable(unit, VARIABLE_OUTER, unit_name(unit, name));
}

static struct variable *global_named(struct unit *unit, struct name *name)
{
    if (!name->global) {
        name->global = new_variable(unit, VARIABLE_GLOBAL, name);
        name->global->predefined = unit->options->is_builtin &&
                                   unit->options->is_builtin(unit->options->context, name->text);
    }
    return name->global;
}

void scope_declare_builtins(struct unit *unit)
{
    unit->environment = new_outer(unit, "_ENV");
    unit->environment->name->binding = unit->environment;
    unit->environment->predefined = true;
    unit->budget = new_outer(unit, UPVALUE_BUDGET);
    unit->refill_budget = new_outer(unit, UPVALUE_REFILL);
    unit->time = new_outer(unit, UPVALUE_TIME);
    unit->bound = new_outer(unit, UPVALUE_BOUND);
    for (enum operator_kind kind = 0; kind < OPERATOR_COUNT; kind++)
        unit->operators[kind] = new_outer(unit, operator_metamethod(kind));

    for (const struct builtin *builtin = builtins; builtin->name; builtin++) {
        const bool local = builtin->flags & BUILTIN_LOCAL;
        struct name *name = unit_name(unit, builtin->name);
        struct variable *variable =
            new_variable(unit, local ? VARIABLE_OUTER : VARIABLE_GLOBAL, name);
        variable->predefined = true;
        variable->builtin = builtin;
        *(local ? &name->binding : &name->global) = variable;
    }
}

// How many locals are in scope in this function.
static int32_t level(const struct parser *parser)
{
    return parser->locals.count - parser->function_first_local;
}

void scope_enter(struct parser *parser, struct scope *scope)
{
    *scope = (struct scope){
        .outer = parser->scope,
        .first_local = parser->locals.count,
        .first_label = parser->labels.count,
        .first_goto = parser->gotos.count,
        .loop_exit = parser->scope ? parser->scope->loop_exit : NULL,
    };
    parser->scope = scope;
}

static struct label *find_label(const struct parser *parser, const struct name *name)
{
    for (int32_t i = parser->scope->first_label; i < parser->labels.count; i++)
        if (parser->labels.items[i]->name == name)
            return parser->labels.items[i];
    return NULL;
}

// Binds the scope's gotos to its labels, and leaves the rest to the scope outside.
static void resolve_gotos(struct parser *parser)
{
    const struct scope *scope = parser->scope;
    int32_t kept = scope->first_goto;
    for (int32_t i = scope->first_goto; i < parser->gotos.count; i++) {
        struct pending_goto jump = parser->gotos.items[i];
        const struct token *name = &jump.name;
        struct label *label = find_label(parser, name->name);
        const int32_t skipped = parser->function_first_local + jump.level;
        if (label && label->level > jump.level)
            unit_fail(parser->unit, name->line, name->column,
                      "goto %s jumps into the scope of local '%s'", name->name->text,
                      parser->locals.items[skipped].variable->name->text);
        if (!label && !scope->outer)
            unit_fail(parser->unit, name->line, name->column, "no visible label '%s' for goto",
                      name->name->text);
        if (label)
            label->makes_loop |= label->position < name->text;
        jump.statement->label = label;
        jump.level = scope->first_local - parser->function_first_local;
        if (!label)
            parser->gotos.items[kept++] = jump;
    }
    parser->gotos.count = kept;
}

void scope_leave(struct parser *parser)
{
    resolve_gotos(parser);
    while (parser->locals.count > parser->scope->first_local) {
        const struct active_local *local = &parser->locals.items[--parser->locals.count];
        local->variable->name->binding = local->shadowed;
    }
    parser->labels.count = parser->scope->first_label;
    parser->scope = parser->scope->outer;
}

struct label *scope_make_loop(struct parser *parser)
{
    parser->scope->loop_exit = NEW(parser->unit, struct label);
    parser->scope->loop_exit->id = parser->unit->label_count++;
    parser->scope->loop_exit->level = level(parser);
    return parser->scope->loop_exit;
}

struct variable *scope_new_local(struct parser *parser, struct name *name)
{
    struct variable *local = new_variable(parser->unit, VARIABLE_LOCAL, name);
    local->owner = parser->function;
    local->writes = 1;
    return local;
}

void scope_activate(struct parser *parser, struct variable *variable)
{
    if (level(parser) == MAX_LOCALS)
        fail_here(parser, "more than 200 local variables in one function");
    variable->position = level(parser);
    APPEND(parser->unit, parser->locals,
           (struct active_local){variable, variable->name->binding, NULL});
    variable->name->binding = variable;
    if (parser->locals.count > parser->unit->most_locals_in_scope)
        parser->unit->most_locals_in_scope = parser->locals.count;
}

static void note_read(const struct parser *parser, struct variable *variable)
{
    variable->reads++;
    variable->captured |= variable->owner != parser->function;
}

static struct expression *new_use(struct parser *parser, struct variable *variable, int32_t line)
{
    struct expression *use = new_expression(parser, EXPRESSION_VARIABLE, line, NULL, NULL);
    use->variable = variable;
    return use;
}

static void use_global(struct parser *parser, struct expression *use, struct variable *global)
{
    APPEND(parser->unit, parser->unit->global_uses,
           (struct global_use){use, parser->scope->loop_exit, parser->function->parent});
    global->reads++;
    use->variable = global;
}

static struct expression *environment_as_table(struct parser *parser, struct variable *environment,
                                               int32_t line)
{
    struct expression **use = &parser->environment_as_table;
    for (int32_t i = 0; environment->kind == VARIABLE_LOCAL && i < parser->locals.count; i++)
        if (parser->locals.items[i].variable == environment)
            use = &parser->locals.items[i].as_table;
    return *use ? *use : (*use = new_use(parser, environment, line));
}

struct expression *scope_resolve(struct parser *parser, struct name *name, int32_t line)
{
    struct unit *unit = parser->unit;
    unit->may_use->environment |= name->binding == unit->environment;
    if (name->binding) {
        note_read(parser, name->binding);
        return new_use(parser, name->binding, line);
    }

    struct variable *environment = unit->environment->name->binding;
    note_read(parser, environment);
    struct expression *field =
        new_field(parser, environment_as_table(parser, environment, line), name, line);
    if (environment == unit->environment)
        use_global(parser, field, global_named(unit, name));
    return field;
}

void scope_add_goto(struct parser *parser, struct statement *statement, struct token name)
{
    APPEND(parser->unit, parser->gotos, (struct pending_goto){statement, name, level(parser)});
}

// A label at the very end of a block lies outside the scope of the block's locals.
struct label *scope_add_label(struct parser *parser, struct token name, bool ends_block)
{
    if (find_label(parser, name.name))
        unit_fail(parser->unit, name.line, name.column, "label '%s' is already defined",
                  name.name->text);
    struct label *label = NEW(parser->unit, struct label);
    label->id = parser->unit->label_count++;
    label->name = name.name;
    label->position = name.text;
    label->level =
        ends_block ? parser->scope->first_local - parser->function_first_local : level(parser);
    APPEND(parser->unit, parser->labels, label);
    return label;
}
