#include "tests/unit/engine/reference.h"

#include <stdlib.h>

#include "common/memory.h"

enum { WIN = 100, KNOWN = 128 };

struct Reference {
    uint8_t *values; // plus KNOWN, or 0
};

static size_t count_indexes(Rules rules) {
    size_t count = 1;
    for (int cell = 0; cell < rules_cell_count(rules); cell++)
        count *= 3;
    return count;
}

static size_t index_of(const Game *game) {
    size_t index = 0;
    for (int cell = 0; cell < rules_cell_count(game->rules); cell++)
        index = 3 * index + (game->cells[cell] != MARK_NONE) + (game->cells[cell] == game->first);
    return index;
}

Reference *reference_new(Rules rules) {
    Reference *reference = must_alloc(sizeof(Reference));
    reference->values = must_alloc(count_indexes(rules));
    return reference;
}

void reference_free(Reference *reference) {
    free(reference->values);
    free(reference);
}

int reference_value_of_move(Reference *reference, const Game *game, int cell) {
    Game next = *game;
    game_play(&next, cell);
    return -reference_value(reference, &next);
}

static int minimax(Reference *reference, const Game *game) {
    if (game_is_over(game)) {
        int sign = !game->winner ? 0 : game->winner == game->turn ? 1 : -1;
        return sign * (WIN - game->move_count);
    }
    uint16_t cells[MAX_CELLS];
    int best = -WIN;
    for (int i = game_legal_moves(game, cells); i-- > 0;) {
        int value = reference_value_of_move(reference, game, cells[i]);
        best = value > best ? value : best;
    }
    return best;
}

int reference_value(Reference *reference, const Game *game) {
    uint8_t *value = &reference->values[index_of(game)];
    if (!*value)
        *value = KNOWN + minimax(reference, game);
    return *value - KNOWN;
}

typedef struct {
    uint8_t *seen; // a bit for each index
    void (*visit)(const Game *game, void *context);
    void *context;
} Tour;

static void tour_from(const Tour *tour, const Game *game, size_t index) {
    tour->seen[index / 8] |= 1 << index % 8;
    tour->visit(game, tour->context);
    if (game_is_over(game))
        return;
    size_t digit = 1 + (game->turn == game->first);
    for (int cell = rules_cell_count(game->rules); cell-- > 0; digit *= 3) {
        size_t next_index = index + digit;
        if (game->cells[cell] != MARK_NONE || tour->seen[next_index / 8] >> next_index % 8 & 1)
            continue;
        Game next = *game;
        if (game_play(&next, cell) == MOVE_LEGAL)
            tour_from(tour, &next, next_index);
    }
}

void for_each_position(const Game *game, void (*visit)(const Game *game, void *context),
                       void *context) {
    Tour tour = {must_alloc(count_indexes(game->rules) / 8 + 1), visit, context};
    tour_from(&tour, game, index_of(game));
    free(tour.seen);
}
