#include "server/store/url.h"

#include <string.h>

#include "tests/support/suite.h"

SUITE(database_url);

Test(database_url, a_description_never_has_the_password) {
    static const char *const CASES[][2] = {
        {"games/gato.db", "games/gato.db"},
        {":memory:", ":memory:"},
        {"postgresql://ana:SECRET@one:1,[::1]:2/gato", "postgresql://ana@one:1,[::1]:2/gato"},
        {"postgres://ana:SE:CR%40ET@one/gato?sslmode=require", "postgres://ana@one/gato"},
        {"postgresql://one/gato?password=SECRET", "postgresql://one/gato"},
        {"postgresql:///gato?sslpassword=SECRET", "postgresql:///gato"},
        {"postgresql://ana:SE@CRET@one/gato", NULL},
        {"postgresql://ana:SE/CRET@one/gato", NULL},
        {"postgresql://one?password=SE@CRET", NULL},
        {"postgresql://ana:SECRET/gato", NULL},
        {"postgresql:/ana:SECRET@one/gato", NULL},
        {"postgress://ana:SECRET@one/gato", NULL},
        {"jdbc:postgresql://ana:SECRET@one/gato", NULL},
        {"host=one password=SECRET", NULL},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Buffer shown = {0};
        store_describe(CASES[i][0], &shown);
        cr_expect_str_eq(shown.bytes, CASES[i][1] ? CASES[i][1] : "(a faulty URL)");
        buffer_free(&shown);
    }
}
