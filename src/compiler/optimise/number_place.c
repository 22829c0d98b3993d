// Value numbering of loads from and stores to variables and tables.
#include "compiler/optimise/value_numbering.h"

static struct value visit_table(struct numbering *pass, struct expression *table)
{
    // The uses of an _ENV share one expression, so its type must not be narrowed.
    const struct inferred before = *inferred(pass->unit, table);
    const struct value value = visit_value(pass, table, AS_SUBJECT);
    if (table->kind == EXPRESSION_VARIABLE)
        *inferred(pass->unit, table) = before;
    return value;
}

static struct access visit_access(struct numbering *pass, struct expression *place)
{
    struct access access = {.place = place, .before = pass->available.set};
    if (!is_tracked(pass->unit, place->variable)) {
        access.table = visit_table(pass, place->left);
        access.key = visit_value(pass, place->right, AS_OPERAND);
    }
    return access;
}

static void use_table_and_key(struct numbering *pass, const struct access *access)
{
    use_value(pass, access->place->left, access->table);
    use_value(pass, access->place->right, access->key);
}

struct access number_access(struct numbering *pass, struct expression *place)
{
    const struct access access = visit_access(pass, place);
    use_table_and_key(pass, &access);
    return access;
}

// Lua reads a table from an upvalue at the last moment, but from a global at the first.
static struct value_key key_of(struct numbering *pass, struct access *access)
{
    struct expression *place = access->place;
    if (is_tracked(pass->unit, place->variable))
        return (struct value_key){EXPRESSION_VARIABLE, (uintptr_t)place->variable, 0};
    if (place->left->kind == EXPRESSION_VARIABLE && access->table.entry &&
        !available_entry(&pass->available, access->table)) {
        pass->unit->expression_plans[place->id].fetches_table =
            place->left->variable->kind == VARIABLE_PROMOTED;
        access->table = unknown_value(pass);
    }
    // An error's message names t.x and t[k] differently.
    const bool is_field = place->right->kind == EXPRESSION_STRING;
    return (struct value_key){is_field ? EXPRESSION_FIELD : EXPRESSION_INDEX, access->table.number,
                              access->key.number};
}

static bool is_fixed(const struct variable *variable)
{
    return variable->writes == (variable->kind == VARIABLE_LOCAL);
}

// A call can change a captured local between the moment that it is named and its use.
static bool is_untrackable(const struct numbering *pass, const struct expression *place)
{
    if (is_own_local(pass, place))
        return is_changeable_local_of(pass->at.function, place);
    return !is_tracked(pass->unit, place->variable) && pass->unit->may_use->table_metamethods;
}

static struct available_value first_entry(struct numbering *pass, const struct access *access,
                                          struct value_key key)
{
    const struct numbering_position *at = &pass->at;
    const struct variable *variable = access->place->variable;
    struct available_value entry = {key, .type = type_of(pass->unit, access->place),
                                    .value = unknown_value(pass)};
    if (key.operation == EXPRESSION_VARIABLE && is_fixed(variable))
        entry.value.number = key.a;
    else
        entry.killed_by = effects_of_place(pass->unit, access->place);
    entry.value.invariant = at->loop && !effects_overlap(entry.killed_by, at->loop_effects);
    if (entry.value.invariant && is_own_local(pass, access->place))
        entry.value.invariant = variable->position < at->loop->label->level;
    return entry;
}

static struct value visit_load(struct numbering *pass, struct access *access, enum role role)
{
    struct expression *place = access->place;
    const struct value_key key = key_of(pass, access);
    if (is_untrackable(pass, place)) {
        available_kill(&pass->available, effects_of_operation(pass->unit, place));
        return unknown_value(pass);
    }
    struct inferred *result = inferred(pass->unit, place);
    if (place->kind == EXPRESSION_VARIABLE && place->variable->kind == VARIABLE_LOCAL)
        result->type = type_meet(result->type, pass->unit->variable_types[place->variable->id]);
    if (is_own_local(pass, place))
        count_read(pass, place->variable);
    const struct available_value *known = available_find(&pass->available, key);
    if (known)
        result->type = type_meet(result->type, known->type);
    if (role == AS_SUBJECT && result->type.tags == TYPE_NUMBER) // an error, whose message must stay
        return unknown_value(pass);
    result->constant =
        type_is_constant(result->type) && (known || place->kind == EXPRESSION_VARIABLE);
    if (result->constant)
        return constant_value(pass->unit, place);

    const bool is_cheap =
        place->kind == EXPRESSION_VARIABLE && (role != AS_OPERAND || is_own_local(pass, place));
    // In n.next.next the source could be the operand, which would then be skipped.
    const bool has_source =
        known && known->value.source && known->value.entry <= access->before.latest;
    if (has_source || (known && is_cheap)) {
        struct value value = known->value;
        value.source = is_cheap ? NULL : value.source;
        return value;
    }
    struct available_value entry = known ? *known : first_entry(pass, access, key);
    if (key.operation != EXPRESSION_VARIABLE)
        entry.value.invariant &= access->table.invariant && access->key.invariant;
    return add_value(pass, is_cheap ? NULL : place, entry);
}

// A callee never gets a temporary, since the call may well change the place that holds it.
void number_callee(struct numbering *pass, struct expression *place)
{
    struct access access = number_access(pass, place);
    key_of(pass, &access);
    if (is_own_local(pass, place))
        count_read(pass, place->variable);
}

struct value number_load(struct numbering *pass, struct access *access)
{
    const struct value value = visit_load(pass, access, AS_OPERAND);
    use_value(pass, access->place, value);
    return value;
}

void number_store(struct numbering *pass, struct access *access, struct expression *from,
                  struct value value)
{
    const struct expression *place = access->place;
    const struct value_key key = key_of(pass, access);
    available_kill(&pass->available, effects_of_store(pass->unit, place));
    if (!from || is_untrackable(pass, place))
        return;
    // Only a number is passed on to later reads, since arithmetic on anything else may fail, and
    // the message would have the wrong name.
    if (type_of(pass->unit, from).tags != TYPE_NUMBER || is_constant(pass->unit, from) ||
        is_own_local(pass, from)) {
        value.source = NULL;
    } else if (!value.source) {
        value.source = from;
        value.home = pass->at.statement;
        value.invariant = false;
    }
    available_add(&pass->available,
                  &(struct available_value){key, effects_of_place(pass->unit, place),
                                            type_of(pass->unit, from), value});
}

struct value visit_place(struct numbering *pass, struct expression *place, enum role role)
{
    struct access access = visit_access(pass, place);
    const struct value value = visit_load(pass, &access, role);
    if (is_constant(pass->unit, place) || (value.source && value.source != place))
        available_restore(&pass->available, access.before);
    else if (!value.invariant)
        use_table_and_key(pass, &access);
    return value;
}
