// Rectangles of terminal cells, and the cutting that layouts are made of.
#pragma once

#include <stdbool.h>

typedef struct {
    int x, y, width, height;
} Rect;

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

// `low` wins if the bounds cross.
static inline int clamp(int value, int low, int high) {
    return larger(low, smaller(value, high));
}

static inline int rect_right(Rect rect) {
    return rect.x + rect.width - 1;
}

static inline int rect_bottom(Rect rect) {
    return rect.y + rect.height - 1;
}

static inline bool rect_fits(Rect rect, int width, int height) {
    return width <= rect.width && height <= rect.height;
}

static inline Rect rect_inset(Rect rect, int columns, int rows) {
    return (Rect){rect.x + columns, rect.y + rows, larger(0, rect.width - 2 * columns),
                  larger(0, rect.height - 2 * rows)};
}

// A rectangle of this size, or as much of it as fits, in the middle of another.
static inline Rect rect_centre(Rect rect, int width, int height) {
    width = smaller(width, rect.width);
    height = smaller(height, rect.height);
    return (Rect){rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width,
                  height};
}

// Each cut returns a strip from one edge, and leaves the rest in `rect`.
static inline Rect cut_top(Rect *rect, int rows) {
    Rect strip = {rect->x, rect->y, rect->width, clamp(rows, 0, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

static inline Rect cut_bottom(Rect *rect, int rows) {
    rows = clamp(rows, 0, rect->height);
    rect->height -= rows;
    return (Rect){rect->x, rect->y + rect->height, rect->width, rows};
}

static inline Rect cut_left(Rect *rect, int columns) {
    Rect strip = {rect->x, rect->y, clamp(columns, 0, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

static inline Rect cut_right(Rect *rect, int columns) {
    columns = clamp(columns, 0, rect->width);
    rect->width -= columns;
    return (Rect){rect->x + rect->width, rect->y, columns, rect->height};
}
