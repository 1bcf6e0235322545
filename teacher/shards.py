"""Reads the engine's shards and writes the teacher's. docs/training.md gives the format."""

import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int16]

KIND = b"inarowSP"
SEARCHED_VERSION = 1
TAUGHT_VERSION = 2
ROW_STRIDE = 32
WIN_RATE_STEPS = 30000
# A taught turn divides this many shares between its moves.
SHARES = 32
POINT_BITS = 10


@dataclass
class Game:
    """Points are 32 * row + column."""

    rule: int
    size: int
    opening: Numbers
    # A row for each turn: the played point, the best point and the win rate.
    turns: Numbers


def checksum(data: bytes) -> int:
    """As in src/base/checksummed_file.cpp."""
    mask = (1 << 64) - 1
    total = len(data)
    for (word,) in struct.iter_unpack("<Q", data + bytes(-len(data) % 8)):
        total ^= word
        total = (total ^ total >> 30) * 0xBF58476D1CE4E5B9 & mask
        total = (total ^ total >> 27) * 0x94D049BB133111EB & mask
        total ^= total >> 31
    return total


def read_shard(path: Path) -> list[Game]:
    data = path.read_bytes()
    head = KIND + struct.pack("<H", SEARCHED_VERSION)
    if not data.startswith(head):
        raise ValueError(f"{path} is not a shard of the engine's own games")
    if data[-8:] != struct.pack("<Q", checksum(data[:-8])):
        raise ValueError(f"{path} is damaged")
    numbers = np.frombuffer(data[len(head) : -8], "<i2")
    games = []
    while len(numbers) > 0:
        rule, width, height, opening, turns = numbers[:5].tolist()
        if width != height:
            raise ValueError(f"{path} has a board that is not square")
        end = 5 + opening + 3 * turns
        moves = numbers[5:end]
        games.append(Game(rule, width, moves[:opening], moves[opening:].reshape(turns, 3)))
        numbers = numbers[end:]
    return games


def write_taught_shard(path: Path, numbers: Numbers) -> None:
    data = KIND + struct.pack("<H", TAUGHT_VERSION) + numbers.astype("<i2").tobytes()
    part = path.with_suffix(".part")
    part.write_bytes(data + struct.pack("<Q", checksum(data)))
    part.replace(path)
