#include <stdlib.h>

#include "tests/support/model/tables.h"

// uthash's macros are sound, but the analyser cannot follow them.
// NOLINTBEGIN(clang-analyzer-*)

static CodeRow *find(const Model *model, RoomCode code) {
    CodeRow *row;
    HASH_FIND(hh, model->codes, &code, sizeof code, row);
    return row;
}

static void delete_row(Model *model, CodeRow *row) {
    HASH_DEL(model->codes, row);
    free(row);
}

void code_rows_reserve(Model *model, const ServerRow *self, Query *query) {
    int kept = 0;
    for (int i = 0; i < query->code_count; i++) {
        RoomCode code = query->codes[i];
        if (find(model, code) || model_owner_of(model, code))
            continue;
        CodeRow *row = must_alloc(sizeof *row);
        *row = (CodeRow){code, .owner = self};
        HASH_ADD(hh, model->codes, code, sizeof code, row);
        query->codes[kept++] = code;
    }
    query->code_count = kept;
}

void code_rows_spend(Model *model, const ServerRow *self, RoomCode code, int64_t serial) {
    CodeRow *row = find(model, code);
    HUB_MUST(model, row && row->owner == self, "a server used a code that it had not reserved");
    HUB_MUST(model, serial % SERVER_NUMBERS == self->card.number,
             "a new serial does not end in its server's number");
    delete_row(model, row);
}

void code_rows_release(Model *model, const ServerRow *owner) {
    for (CodeRow *row = model->codes, *next; row; row = next) {
        next = row->hh.next;
        if (row->owner == owner)
            delete_row(model, row);
    }
}

// NOLINTEND(clang-analyzer-*)
