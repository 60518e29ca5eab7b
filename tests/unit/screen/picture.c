#include "tests/unit/screen/picture.h"

#include <criterion/criterion.h>
#include <locale.h>
#include <stdio.h>

Canvas canvas_of(int width, int height, Abilities can) {
    cr_assert(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    Canvas canvas = {0};
    canvas_reset(&canvas, width, height, can);
    return canvas;
}

Picture picture_take(Canvas *canvas) {
    Picture picture = {""};
    size_t length = 0;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            length += snprintf(picture.text + length, sizeof picture.text - length, "%ls",
                               canvas_tile(canvas, x, y)->glyph);
            if (length + 2 > sizeof picture.text)
                cr_assert_fail("the picture is too large");
        }
        while (length > 0 && picture.text[length - 1] == ' ')
            length--;
        picture.text[length++] = '\n';
    }
    picture.text[length] = '\0';
    canvas_free(canvas);
    return picture;
}
