#include "client/screen/draw/geometry.h"

#include "common/rules/game.h"

enum {
    LABEL_COLUMNS = 3,
    TALLEST_CELL = 30,
    // Between small boards: a line, with a margin on its left and right.
    SEAM_COLUMNS = 3,
    SEAM_ROWS = 1,
};

static int offset_of(const Geometry *geometry, int index, int cell_size, int seam) {
    int seams = geometry->shape.is_nested ? index / 3 : 0;
    return index * (cell_size + geometry->rule) + seams * (seam - geometry->rule);
}

Rect geometry_cell(const Geometry *geometry, int cell) {
    int column = cell % geometry->shape.columns;
    int row = cell / geometry->shape.columns;
    return (Rect){
        geometry->grid.x + offset_of(geometry, column, geometry->cell_width, SEAM_COLUMNS),
        geometry->grid.y + offset_of(geometry, row, geometry->cell_height, SEAM_ROWS),
        geometry->cell_width,
        geometry->cell_height,
    };
}

static Rect span(const Geometry *geometry, int first_cell, int last_cell) {
    Rect first = geometry_cell(geometry, first_cell);
    Rect last = geometry_cell(geometry, last_cell);
    return (Rect){first.x, first.y, rect_right(last) - first.x + 1,
                  rect_bottom(last) - first.y + 1};
}

Rect geometry_small_board(const Geometry *geometry, int board) {
    return span(geometry, ultimate_cell(board, 0), ultimate_cell(board, 8));
}

static bool try_scale(Geometry *geometry, Rect area, int cell_width, int cell_height, int rule) {
    BoardShape shape = geometry->shape;
    bool has_labels = shape.has_labels;
    *geometry = (Geometry){shape, cell_width, cell_height, rule, {0}, {0}};
    Rect size = span(geometry, 0, shape.columns * shape.rows - 1);
    geometry->whole =
        (Rect){0, 0, size.width + has_labels * LABEL_COLUMNS, size.height + has_labels};
    if (!rect_fits(area, geometry->whole.width, geometry->whole.height))
        return false;
    geometry->whole = rect_centre(area, geometry->whole.width, geometry->whole.height);
    geometry->whole.y += (area.height - geometry->whole.height) % 2; // clear of a heading
    geometry->grid = geometry->whole;
    cut_left(&geometry->grid, has_labels * LABEL_COLUMNS);
    cut_top(&geometry->grid, has_labels);
    return true;
}

bool geometry_fit(Geometry *geometry, BoardShape shape, Rect area) {
    geometry->shape = shape;
    for (int height = TALLEST_CELL; height >= 2; height--) {
        int widest = 2 * height + (shape.has_buses && height >= 6 ? 6 : 2);
        for (int width = widest; width >= 2 * height + 2; width -= 2)
            if (try_scale(geometry, area, width, height, 1))
                return true;
    }
    return try_scale(geometry, area, 3, 1, 1) || try_scale(geometry, area, 3, 1, 0) ||
           try_scale(geometry, area, 2, 1, 0);
}
