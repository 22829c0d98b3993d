// The syntax tree, with every name resolved to its variable.
#ifndef TP8_COMPILER_AST_H
#define TP8_COMPILER_AST_H

#include "compiler/fact.h"
#include "compiler/unit.h"

// How much of making a number 16.16 can be left to its user.
enum wrapping {
    WRAPPED,
    UNWRAPPED,
    UNROUNDED, // unwrapped, and yet to be rounded down to the grid
    BIASED,    // either of those, or with a constant to be taken off; see finish.h
};

enum variable_kind {
    VARIABLE_LOCAL,
    VARIABLE_OUTER, // an upvalue of the whole chunk
    VARIABLE_GLOBAL,
};

struct variable {
    enum variable_kind kind;
    struct name *name;
    struct variable *shadowed;
    struct function *owner; // of a local
    int32_t position;       // of a local, among those in scope in its function
    bool captured;          // an inner function uses it
    bool predefined;        // it holds a built-in when the cart starts

    const struct builtin *builtin; // what is known of that built-in, if anything
    struct function *definition;   // a function that is assigned to it
    int32_t writes, reads, calls;  // a local's declaration is a write, and a call is a read
    struct fact fact;
    struct expression *as_table; // of an _ENV, shared by every global in it

    int32_t traffic; // a guess at how much a global is used
    bool promoted;   // see promote.h

    // See refine.h.
    bool invariant; // only the first pass of its loop need work it out
    bool stays_wrapped;
    const struct expression *source;          // of a hidden variable
    int32_t unwrapped_reads, unrounded_reads; // those that would take it so
    const struct statement *counted_in;       // the short loop of its last read, in which...
    int32_t wrapped_reads;                    // ...this many would not
    bool is_added_to;                         // by a += in that loop

    // While code is generated.
    int32_t reg;
    bool in_register, unfinished; // if the latter, the range in its fact may not fit
    bool accumulating;            // it is left unwrapped until the loop in hand ends
};

typedef ARRAY(struct variable *) variable_array;

enum expression_kind {
    EXPRESSION_NIL,
    EXPRESSION_FALSE,
    EXPRESSION_TRUE,
    EXPRESSION_NUMBER,      // number
    EXPRESSION_STRING,      // string
    EXPRESSION_VARARGS,     //
    EXPRESSION_FUNCTION,    // function
    EXPRESSION_TABLE,       // { left }, a list of values and of EXPRESSION_FIELD
    EXPRESSION_FIELD,       // [left] = right
    EXPRESSION_VARIABLE,    // variable, which is in no table
    EXPRESSION_INDEX,       // left[right]; with variable, if that is a global
    EXPRESSION_CALL,        // left(right), a list
    EXPRESSION_METHOD_CALL, // left:string(right), a list
    EXPRESSION_PARENTHESES, // (left), around something with many values
    EXPRESSION_OPERATOR,    // left operation right, or operation left
    EXPRESSION_CONCAT,      // left, a list
    EXPRESSION_LENGTH,      // #left
    EXPRESSION_NOT,         // not left
    EXPRESSION_AND,         // left and right
    EXPRESSION_OR,          // left or right
    EXPRESSION_COMPARISON,  // left comparison right
};

struct expression {
    enum expression_kind kind;
    int32_t line;
    struct expression *left, *right;
    struct expression *next; // in a list
    union {
        fixed number;
        struct name *string;
        struct function *function;
        struct variable *variable;
        enum operator_kind operation;
        enum comparison comparison;
    };
    struct fact fact;
    struct variable *kept; // a hidden variable that it fills, if it is the source, or else reads
    int16_t height;
    bool constant;      // a number known now, with nothing to evaluate
    bool parenthesised; // so it cannot be assigned to
    bool fetches_table; // an index whose table may be replaced before it is used
};

enum statement_kind {
    STATEMENT_LOCAL,  // local variables = values
    STATEMENT_ASSIGN, // targets = values
    STATEMENT_UPDATE, // targets += ..., where values is the sum and shares the target
    STATEMENT_CALL,   // values
    STATEMENT_DO,     // body
    STATEMENT_IF,     // if values then body else otherwise
    STATEMENT_WHILE,  // while values do body
    STATEMENT_REPEAT, // repeat body until values
    STATEMENT_FOR,    // for variables = values do body, always with three values
    STATEMENT_FOR_IN, // for variables in values do body
    STATEMENT_RETURN, // values
    STATEMENT_GOTO,   // label; a break goes to its loop's
    STATEMENT_LABEL,  // label
};

// A for loop keeps its state in this many registers below its variables.
enum { LOOP_REGISTERS = 3 };

struct label {
    struct name *name;
    const char *position; // in the source
    bool makes_loop;      // a later goto leads here
    int32_t level;        // the position of the first local that is not in scope there
    int32_t target;       // in the generated code
};

struct statement {
    enum statement_kind kind;
    int32_t line;
    struct statement *next;
    struct expression *targets, *values;
    variable_array variables;
    struct statement *body, *otherwise;
    struct label *label;
    variable_array kept;                     // hidden variables that begin here
    ARRAY(struct statement *) accumulations; // of a loop: each += that it need not wrap
    bool accumulates;                        // it is one of those
    int32_t lasting_level; // of a loop: locals below this position may come to it again
    bool list_is_still;    // nothing changes the list that this loop walks
    bool has_meter;        // see generate_charge.c
    bool is_peeled;        // a loop whose first pass is generated apart

    // PICO-8's CPU time, which cost.c plans.
    int32_t cycles;           // to charge before the statement
    int32_t cycles_each_pass; // of a loop, or of a label that makes one
    bool paid_in_advance;     // a loop's passes are charged all at once
};

// Sets of variables and of tables' slots; see effects.h.
struct effects {
    uint64_t locals; // that no other function can reach
    uint64_t shared, slots;
};

struct function {
    struct function *parent;
    variable_array parameters;
    bool has_varargs;
    struct statement *body;
    int32_t line, last_line;
    struct variable *holder; // the variable that it is assigned to, if any
    struct fact result;      // its first

    enum { UNPLANNED, BEING_PLANNED, CHARGES_ITSELF, CHARGED_TO_CALLERS } plan;
    int32_t cycles;   // of each call
    bool must_charge; // a caller has been planned without it, as in recursion

    bool is_surveyed;
    struct effects effects;
};

static inline bool is_loop(const struct statement *statement)
{
    return statement->kind >= STATEMENT_WHILE && statement->kind <= STATEMENT_FOR_IN;
}

static inline bool charges_each_pass(const struct statement *statement)
{
    return statement->cycles_each_pass > 0 && !statement->paid_in_advance;
}

// Whether a jump there is a break.
static inline bool is_loop_exit(const struct label *label)
{
    return !label->name;
}

static inline bool is_local_of(const struct function *function, const struct expression *expression)
{
    return expression->kind == EXPRESSION_VARIABLE && expression->variable->owner == function;
}

static inline bool is_multiple_assignment(const struct statement *statement)
{
    return statement->kind == STATEMENT_ASSIGN &&
           (statement->targets->next || statement->values->next);
}

static inline bool is_place(const struct expression *expression)
{
    return expression->kind == EXPRESSION_VARIABLE || expression->kind == EXPRESSION_INDEX;
}

static inline bool has_many_values(const struct expression *expression)
{
    return expression->kind == EXPRESSION_CALL || expression->kind == EXPRESSION_METHOD_CALL ||
           expression->kind == EXPRESSION_VARARGS;
}

// The variable that an expression names, or NULL.
static inline struct variable *variable_of(const struct expression *expression)
{
    return is_place(expression) ? expression->variable : NULL;
}

static inline int32_t list_length(const struct expression *list)
{
    int32_t length = 0;
    for (; list; list = list->next)
        length++;
    return length;
}

#endif
