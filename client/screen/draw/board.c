#include "client/screen/draw/board.h"

#include <stdio.h>

#include "client/screen/draw/marks.h"
#include "client/screen/draw/strike.h"
#include "client/screen/draw/typeset.h"
#include "client/screen/tty/input.h"

typedef struct {
    wchar_t across, down, crossing;
    Ink ink;
} Ruling;

static const Ruling THIN = {L'─', L'│', L'┼', INK_GRID};
static const Ruling HEAVY = {L'━', L'┃', L'╋', INK_GRID};
static const Ruling LIT = {L'─', L'│', L'┼', INK_YELLOW};

BoardShape board_shape(const Board *board, bool has_buses) {
    return (BoardShape){board->width, board->height, board->is_ultimate, !board_is_numbered(board),
                        has_buses};
}

// Divides an area into equal parts, with one-tile lines between them.
static void draw_rules(Canvas *canvas, Rect area, int columns, int rows, Ruling ruling) {
    int pitch_x = (area.width + 1) / columns;
    int pitch_y = (area.height + 1) / rows;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            bool is_down = (x + 1) % pitch_x == 0;
            bool is_across = (y + 1) % pitch_y == 0;
            wchar_t glyph = !is_down ? ruling.across : is_across ? ruling.crossing : ruling.down;
            if (is_down || is_across)
                canvas_put(canvas, area.x + x, area.y + y, glyph, plain(ruling.ink));
        }
}

// Only the small boards that may be played in are ruled.
static void draw_nested_grid(Canvas *canvas, const Geometry *geometry, const Board *board) {
    draw_rules(canvas, rect_inset(geometry->grid, -1, 0), 3, 3, HEAVY);
    for (int small = 0; small < SMALL_BOARDS; small++) {
        Rect area = geometry_small_board(geometry, small);
        if (!board->is_small_open[small])
            continue;
        canvas_fill(canvas, area, L' ', (Style){INK_TEXT, INK_LIT, 0});
        if (geometry->rule)
            draw_rules(canvas, area, 3, 3, LIT);
    }
}

static void draw_number(Canvas *canvas, Rect area, int number, Style style) {
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    typeset_right(canvas, area, text, style);
}

static void draw_labels(Canvas *canvas, const Geometry *geometry, int cursor) {
    int columns = geometry->shape.columns;
    for (int column = 0; column < columns; column++) {
        bool is_at = cursor != NO_CELL && cursor % columns == column;
        canvas_put(canvas, rect_centre(geometry_cell(geometry, column), 1, 1).x, geometry->whole.y,
                   'a' + column, is_at ? bold(INK_YELLOW) : plain(INK_FAINT));
    }
    for (int row = 0; row < geometry->shape.rows; row++) {
        bool is_at = cursor != NO_CELL && cursor / columns == row;
        int y = rect_centre(geometry_cell(geometry, row * columns), 1, 1).y;
        draw_number(canvas, (Rect){geometry->whole.x, y, 2, 1}, row + 1,
                    is_at ? bold(INK_YELLOW) : plain(INK_FAINT));
    }
}

static void draw_free_cell(Canvas *canvas, const Geometry *geometry, const Board *board, int cell) {
    Rect area = geometry_cell(geometry, cell);
    Rect spot = rect_centre(area, 1, 1);
    bool is_numbered = !geometry->shape.has_labels && board->is_open[cell];
    if (board->is_advised[cell] && (area.height == 1 || !is_numbered))
        canvas_put(canvas, spot.x, spot.y, '!', reversed(INK_GREEN));
    else if (is_numbered)
        draw_number(canvas, rect_centre(area, cell < 9 ? 1 : 2, 1), cell + 1, plain(INK_FAINT));
    else if (board->is_ultimate && board->is_open[cell] && !geometry->rule)
        canvas_put(canvas, spot.x, spot.y, '+', plain(INK_YELLOW));
    else if (!geometry->rule || (board->is_ultimate && !board->is_open[cell]))
        canvas_put(canvas, spot.x, spot.y, L'·', plain(INK_GRID));
    if (board->is_advised[cell] && area.height > 1)
        typeset_left(canvas, (Rect){spot.x - 1, spot.y + is_numbered, 3, 1}, " ! ",
                     reversed(INK_GREEN));
}

static void draw_cell(Canvas *canvas, const Geometry *geometry, const Board *board, int cell,
                      bool is_under_cursor) {
    Rect area = geometry_cell(geometry, cell);
    if (is_under_cursor || cell == board->last_move)
        canvas_fill(canvas, area, L' ',
                    (Style){INK_TEXT, is_under_cursor ? INK_CURSOR : INK_PANEL, 0});
    if (board->cells[cell])
        mark_draw(canvas, area, board->cells[cell], geometry->shape.has_buses);
    else
        draw_free_cell(canvas, geometry, board, cell);
    canvas_bind(canvas, area, PRESS_CELL + cell);
}

static bool is_won(const Board *board, int small) {
    return board->is_ultimate && (board->small[small] == MARK_X || board->small[small] == MARK_O);
}

// In a review, a small board stays small while the better move is shown in it.
static bool is_shown_large(const Board *board, int small) {
    if (!is_won(board, small))
        return false;
    for (int place = 0; place < SMALL_BOARDS; place++)
        if (board->is_advised[ultimate_cell(small, place)])
            return false;
    return true;
}

static void draw_won_boards(Canvas *canvas, const Geometry *geometry, const Board *board) {
    for (int small = 0; small < SMALL_BOARDS; small++) {
        if (!is_shown_large(board, small))
            continue;
        Rect area = geometry_small_board(geometry, small);
        canvas_fill(canvas, area, L' ', (Style){INK_TEXT, INK_PAPER, 0});
        mark_draw(canvas, area, board->small[small], geometry->shape.has_buses);
    }
}

static void bracket(Canvas *canvas, Rect cell, const char *pair, Style style) {
    int middle = rect_centre(cell, 1, 1).x;
    canvas_put(canvas, middle - 1, cell.y, pair[0], style);
    canvas_put(canvas, middle + 1, cell.y, pair[1], style);
}

static void mark_last_move(Canvas *canvas, const Geometry *geometry, const Board *board) {
    int small = board->is_ultimate ? ultimate_board_of(board->last_move) : 0;
    Rect area = is_shown_large(board, small) ? geometry_small_board(geometry, small)
                                             : geometry_cell(geometry, board->last_move);
    if (area.height == 1)
        bracket(canvas, area, "()", bold(INK_WHITE));
    else
        canvas_put(canvas, rect_right(area) - (area.height > 3), area.y, '*', bold(INK_WHITE));
}

static void mark_cursor(Canvas *canvas, Rect cell) {
    Style style = bold(INK_YELLOW);
    if (cell.height == 1) {
        bracket(canvas, cell, "[]", style);
        return;
    }
    canvas_put(canvas, cell.x, cell.y, L'┏', style);
    canvas_put(canvas, rect_right(cell), cell.y, L'┓', style);
    canvas_put(canvas, cell.x, rect_bottom(cell), L'┗', style);
    canvas_put(canvas, rect_right(cell), rect_bottom(cell), L'┛', style);
}

static void draw_line(Canvas *canvas, const Geometry *geometry, const Board *board) {
    Rect places[MAX_SIDE];
    for (int i = 0; i < board->line_length; i++)
        places[i] = board->is_ultimate ? geometry_small_board(geometry, board->line[i])
                                       : geometry_cell(geometry, board->line[i]);
    strike_draw(canvas, places, board->line_length);
}

void board_draw(Canvas *canvas, const Geometry *geometry, const Board *board, int cursor) {
    if (board->is_ultimate)
        draw_nested_grid(canvas, geometry, board);
    else if (geometry->rule)
        draw_rules(canvas, geometry->grid, board->width, board->height,
                   geometry->cell_height >= 4 ? HEAVY : THIN);
    if (geometry->shape.has_labels)
        draw_labels(canvas, geometry, cursor);
    for (int cell = 0; cell < board->width * board->height; cell++)
        draw_cell(canvas, geometry, board, cell, cell == cursor);
    draw_won_boards(canvas, geometry, board);
    if (board->last_move != NO_CELL)
        mark_last_move(canvas, geometry, board);
    if (cursor != NO_CELL)
        mark_cursor(canvas, geometry_cell(geometry, cursor));
    draw_line(canvas, geometry, board);
}
