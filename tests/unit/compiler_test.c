// What the compiler refuses, where it says the fault is, and how it counts tokens.
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "compiler/compiler.h"

// The number of tokens, or -1.
static int32_t try_compile(const char *code, struct compile_error *error)
{
    const struct compile_options options = {0};
    struct program program;
    const int32_t tokens =
        compile(code, strlen(code), &options, &program, error) ? program.tokens : -1;
    program_free(&program);
    return tokens;
}

static void errors_name_their_place_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"x=1\ny==2", "2:2: '=' expected near '=='"},
        {"x=\"abc\ny=1", "1:3: unfinished string"},
        {"x=1 --[[ a\n\n", "1:7: unfinished long comment"},
        {"x='\\q'", "1:5: invalid escape sequence"},
        {"x='\\300'", "1:8: decimal escape too large"},
        {"x=1..2", "1:3: malformed number near '1..2'"},
        {"x=0x", "1:3: malformed number near '0x'"},
        {"x=`", "1:3: unexpected character '`'"},
        {"\nfunction f()\n if x then\nend", "2:1: unclosed 'function': 'end' expected"},
        {"if (x)\n y=1", "2:2: 'then' expected near 'y'"},
        {"if x y=1", "1:6: 'then' expected near 'y'"},
        {"if (x) f(1\n)", "1:11: ')' expected at the end of the line"},
        {"?1 x=2", "1:4: '?' takes the rest of its line, but stopped near 'x'"},
        {"a,b+=1", "1:4: '=' expected near '+='"},
        {"(a)=1", "1:4: syntax error near '='"},
        {"end", "1:1: unexpected symbol near 'end'"},
        {"break", "1:1: break outside a loop"},
        {"for i=1,2 do f(function() break end) end", "1:27: break outside a loop"},
        {"goto a", "1:6: no visible label 'a' for goto"},
        {"goto a local x ::a:: f()", "1:6: goto a jumps into the scope of local 'x'"},
        {"::a:: f() ::a::", "1:13: label 'a' is already defined"},
        {"function f() return ... end", "1:21: this function has no extra arguments near '...'"},
        {"do return 1 f() end", "1:13: 'end' expected after return near 'f'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct compile_error error;
        char message[300];
        assert_int_equal(try_compile(cases[i][0], &error), -1);
        snprintf(message, sizeof message, "%d:%d: %s", error.line, error.column, error.cause);
        assert_string_equal(message, cases[i][1]);
    }
}

// Each was measured by filling a cart to PICO-8 0.2.7's limit.
static void tokens_are_counted_as_pico8_counts_them(void **state)
{
    (void)state;
    static const struct {
        const char *code;
        int32_t tokens;
    } cases[] = {
        {"x=1 -- a comment", 3},
        {"local a,b=f(1),{2}", 8},
        {"function t.a:b() end", 5},
        {"x=-1", 3},
        {"x=- 1", 4},
        {"x=y-1", 5},
        {"x=y*-1", 5},
        {"x=~1", 3},
        {"x=true-1", 5},
        {"x=y..-1", 6},
        {"x=@-1", 5},
        {"x=%-1", 4},
        {"for k in -1 do end", 6},
        {"x..='a';", 3},
        {"::a:: goto a", 3},
        {"if (x) ?'a'", 5},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct compile_error error;
        if (try_compile(cases[i].code, &error) != cases[i].tokens)
            fail_msg("%s is not %d tokens", cases[i].code, cases[i].tokens);
    }
}

static void each_limit_holds_on_both_sides(void **state)
{
    (void)state;
    static const struct {
        const char *start, *opening, *middle, *closing;
        int most;
        const char *cause;
    } limits[] = {
        {"", "local a ", "", "", 200, "more than 200 local variables"},
        {"x=", "(", "1", ")", 218, "nested too deeply"},
        {"", "do ", "", "end ", 219, "nested too deeply"},
        {"x=a", "+a", "", "", 4094, "expression too long"},
        {"f(a", ",a", ")", "", 253, "too complex"},
        {"x=t.a+t.a f(a", ",a", ")", "", 253, "too complex"},
        {"", "a=1 ", "", "", 10922, "program too large"},
    };
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++)
        for (int count = limits[i].most; count <= limits[i].most + 1; count++) {
            char *code;
            size_t size;
            FILE *out = open_memstream(&code, &size);
            fputs(limits[i].start, out);
            for (int n = 0; n < count; n++)
                fputs(limits[i].opening, out);
            fputs(limits[i].middle, out);
            for (int n = 0; n < count; n++)
                fputs(limits[i].closing, out);
            fclose(out);

            struct compile_error error;
            const bool refused = try_compile(code, &error) < 0;
            if (refused != (count > limits[i].most) ||
                (refused && !strstr(error.cause, limits[i].cause)))
                fail_msg("%d of '%s': %s", count, limits[i].opening,
                         refused ? error.cause : "accepted");
            free(code);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_name_their_place_and_cause),
        cmocka_unit_test(tokens_are_counted_as_pico8_counts_them),
        cmocka_unit_test(each_limit_holds_on_both_sides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
