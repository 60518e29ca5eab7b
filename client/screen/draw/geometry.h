// Where a board's cells fall on the screen, at the largest scale that fits.
#pragma once

#include "client/screen/draw/rect.h"

typedef struct {
    int columns, rows;
    bool is_nested;  // Ultimate: nine small boards
    bool has_labels; // letters above and numbers to the left
    bool has_buses;  // which like their cells wide
} BoardShape;

typedef struct {
    BoardShape shape;
    int cell_width, cell_height;
    int rule;   // 1 if lines run between the cells, else 0
    Rect grid;  // the cells and what lies between them
    Rect whole; // with the labels
} Geometry;

// Centres the board in the area. False if it does not fit at any scale, and then `whole` has the
// least size that it needs.
bool geometry_fit(Geometry *geometry, BoardShape shape, Rect area);

Rect geometry_cell(const Geometry *geometry, int cell);
Rect geometry_small_board(const Geometry *geometry, int board);
