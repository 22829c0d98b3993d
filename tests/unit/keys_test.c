// The table of default keys, and the names that keys go by.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "app/play/help.h"
#include "terminal/input/event.h"

static void no_key_is_bound_twice(void **state)
{
    (void)state;
    for (const struct binding *binding = default_bindings; binding->code != K_NONE; binding++)
        assert_ptr_equal(binding_find(default_bindings, binding->code, binding->modifiers),
                         binding);
}

static void every_command_has_words_and_a_key_that_no_cart_types_with(void **state)
{
    (void)state;
    for (enum command command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++) {
        assert_non_null(command_words[command].name);
        assert_non_null(command_words[command].help);
        struct binding binding;
        assert_true(key_parse(key_hint(default_bindings, command, "", "").text, &binding));
        // The prompt has Esc, as on PICO-8. A cart that reads the keyboard is paused first.
        assert_true(command == COMMAND_PROMPT ? binding.code == K_ESCAPE
                                              : binding_always_works(&binding));
    }
}

static void the_help_has_every_key_by_a_name_that_reads_back(void **state)
{
    (void)state;
    char *help = help_text(default_bindings, 40, false);
    for (const struct binding *binding = default_bindings; binding->code != K_NONE; binding++) {
        assert_non_null(strstr(help, key_list(default_bindings, binding).text));
        struct binding parsed;
        assert_true(key_parse(key_list((struct binding[]){*binding, {0}}, binding).text, &parsed));
        assert_int_equal(parsed.code, binding->code);
        assert_int_equal(parsed.modifiers, binding->modifiers);
    }
    free(help);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_is_bound_twice),
        cmocka_unit_test(every_command_has_words_and_a_key_that_no_cart_types_with),
        cmocka_unit_test(the_help_has_every_key_by_a_name_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
