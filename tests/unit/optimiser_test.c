// Optimised code agrees with plain code, on generated programs.
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "support/optimiser_check.h"

enum { DEFAULT_PROGRAMS = 300 };

// TP8_PROGRAMS asks for a longer search.
static void optimised_code_agrees_with_plain_code(void **state)
{
    (void)state;
    const char *asked = getenv("TP8_PROGRAMS");
    const uint32_t count = asked ? (uint32_t)strtoul(asked, NULL, 10) : DEFAULT_PROGRAMS;
    for (uint32_t seed = 1; seed <= count; seed++)
        assert_true(optimiser_check(seed));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(optimised_code_agrees_with_plain_code)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
