// The ways in which a line can run: along a row, down a column, and down the two diagonals.
#pragma once

enum { DIRECTIONS = 4, FIRST_DIAGONAL = 2 };
