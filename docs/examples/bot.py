"""A tic-tac-toe bot that wins when it can, blocks when it must, and likes the centre."""
import sys

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
FAVOURITES = [4, 0, 2, 6, 8, 1, 3, 5, 7]


def cell_of(line: str) -> int:
    row, column = map(int, line.split())
    return row * 3 + column


def completes_a_line(cells: set[int], cell: int) -> bool:
    return any(set(line) <= cells | {cell} for line in LINES)


def choose(legal: list[int], mine: set[int], theirs: set[int]) -> int:
    wins = [cell for cell in legal if completes_a_line(mine, cell)]
    blocks = [cell for cell in legal if completes_a_line(theirs, cell)]
    return min(wins or blocks or legal, key=FAVOURITES.index)


mine: set[int] = set()
theirs: set[int] = set()
for last_move in sys.stdin:
    theirs.add(cell_of(last_move))  # "-1 -1", when we start, is on no line
    legal = [cell_of(input()) for _ in range(int(input()))]
    move = choose(legal, mine, theirs)
    mine.add(move)
    print(move // 3, move % 3, flush=True)
