#include "client/screen/widgets/list.h"

#include "client/screen/draw/typeset.h"
#include "client/screen/tty/input.h"

enum { PAGE_LINES = 10 };

int list_move(int chosen, int count, int key) {
    if (count == 0)
        return 0;
    key = press_as_arrow(key);
    if (key == PRESS_UP || key == PRESS_BACK_TAB)
        chosen = (chosen + count - 1) % count;
    else if (key == PRESS_DOWN || key == PRESS_TAB)
        chosen = (chosen + 1) % count;
    else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
        chosen += key == PRESS_PAGE_UP ? -PAGE_LINES : PAGE_LINES;
    else if (key == PRESS_HOME || key == PRESS_END)
        chosen = key == PRESS_HOME ? 0 : count;
    else if (press_index(key, PRESS_ITEM) >= 0)
        chosen = press_index(key, PRESS_ITEM);
    return clamp(chosen, 0, count - 1);
}

int list_first_shown(int chosen, int count, int rows) {
    return clamp(chosen - rows / 2, 0, count - rows);
}

Rect list_line(Canvas *canvas, Rect line, int index, bool is_chosen) {
    canvas_bind(canvas, line, PRESS_ITEM + index);
    if (is_chosen)
        canvas_fill(canvas, line, L' ', (Style){INK_TEXT, INK_LIT, 0});
    typeset_left(canvas, cut_left(&line, 2), is_chosen ? ">" : "", bold(INK_YELLOW));
    return line;
}
