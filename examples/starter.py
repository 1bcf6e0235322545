"""A gomoku bot to start from. It speaks the Gomocup protocol, and plays at random.

Try it:      inarow check "python3 starter.py"
Measure it:  inarow match "python3 starter.py" random
To make it play well, change worth(). docs/bots.md shows how.
"""

import random
import sys

FREE, MINE, THEIRS = 0, 1, 2  # as BOARD numbers them
Point = tuple[int, int]  # column and row, from 0 at the top left
Board = dict[Point, int]


def worth(mine: int, theirs: int) -> int:
    """What it is worth to play within five points in a row that hold so many stones."""
    return 0  # all alike, so any free point will do


def choose(board: Board) -> Point:
    """The free point whose rows of five are worth most together."""
    scores = {point: 0 for point in board if board[point] == FREE}
    for x, y in board:
        for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
            if (x + 4 * dx, y + 4 * dy) not in board:
                continue
            row = [(x + i * dx, y + i * dy) for i in range(5)]
            stones = [board[point] for point in row]
            if FREE not in stones:
                continue
            value = worth(stones.count(MINE), stones.count(THEIRS))
            for point in row:
                if point in scores:
                    scores[point] += value
    best = max(scores.values())
    return random.choice([point for point in scores if scores[point] == best])


# The rest talks to the manager.


def say(line: str) -> None:
    print(line, flush=True)  # without the flush, the manager would wait in vain


def numbers(text: str) -> list[int]:
    return [int(number) for number in text.split(",")]


def read_stones() -> list[list[int]]:
    """The numbers on each line up to DONE."""
    stones = []
    while (line := input().strip().upper()) != "DONE":
        stones.append(numbers(line))
    return stones


def empty_board(width: int, height: int) -> Board:
    return {(x, y): FREE for x in range(width) for y in range(height)}


def move(board: Board) -> None:
    x, y = choose(board)
    board[x, y] = MINE
    say(f"{x},{y}")


def main() -> None:
    board: Board = {}
    for line in sys.stdin:
        command, _, rest = line.strip().upper().partition(" ")
        if command in ("START", "RECTSTART"):
            size = numbers(rest.replace(" ", ","))
            board = empty_board(size[0], size[-1])
            say("OK" if min(size) >= 5 else "ERROR the board is too small")
        elif command == "RESTART":
            board = dict.fromkeys(board, FREE)
            say("OK")
        elif command == "BEGIN":
            move(board)
        elif command == "TURN":
            x, y = numbers(rest)
            board[x, y] = THEIRS
            move(board)
        elif command == "BOARD":
            board = dict.fromkeys(board, FREE)
            for x, y, owner in read_stones():
                board[x, y] = owner
            move(board)
        elif command == "TAKEBACK":
            x, y = numbers(rest)
            board[x, y] = FREE
            say("OK")
        elif command == "SWAP2BOARD":  # lay three stones, or else take Black
            say("SWAP" if read_stones() else "2,2 3,3 4,2")
        elif command == "ABOUT":
            say('name="starter", version="1.0"')
        elif command == "END":
            break
        elif command not in ("INFO", ""):  # INFO gives limits, and gets no answer
            say("UNKNOWN command")


if __name__ == "__main__":
    main()
