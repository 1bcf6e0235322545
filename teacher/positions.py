"""The positions of searched games on one size of board, kept as tensors for quick sampling."""

import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from shards import ROW_STRIDE, WIN_RATE_STEPS, Game, Numbers, read_shard

NEVER = 999
# How much of a label comes from later searches, as in src/lab/train/trainer.cpp.
HINDSIGHT = 0.8
HELD_OUT_EVERY = 20


@dataclass
class Boards:
    """A batch of positions."""

    size: int
    rules: Tensor
    # For each point, the ply at which it is played, or NEVER.
    plies: Tensor
    # The stones played so far.
    stones: Tensor


def value_labels(turns: Numbers) -> list[float]:
    rows = turns.tolist()
    labels = [rate / WIN_RATE_STEPS for _, _, rate in rows]
    for i in range(len(rows) - 2, -1, -1):
        played, best, rate = rows[i]
        if played == best and 0 < rate < WIN_RATE_STEPS:
            labels[i] += HINDSIGHT * (1 - labels[i + 1] - labels[i])
    return labels


class Positions:
    def __init__(self, size: int, device: torch.device) -> None:
        self.size = size
        self.device = device
        # By game.
        self.rules = torch.zeros(0, dtype=torch.long, device=device)
        self.plies = torch.zeros(0, size * size, dtype=torch.int16, device=device)
        # By position: its game, its stones and its best point; and its win rate.
        self.turns = torch.zeros(0, 3, dtype=torch.long, device=device)
        self.values = torch.zeros(0, device=device)
        grid = torch.arange(size * size, device=device).view(size, size)
        self.symmetries = torch.stack(
            [side.rot90(turns).flatten() for side in (grid, grid.T) for turns in range(4)]
        )

    def __len__(self) -> int:
        return len(self.values)

    def add(self, games: list[Game]) -> None:
        def index(points: Numbers) -> Numbers:
            return points // ROW_STRIDE * self.size + points % ROW_STRIDE

        plies = np.full((len(games), self.size**2), NEVER, np.int16)
        turns = []
        values = []
        for i, game in enumerate(games):
            moves = index(np.concatenate([game.opening, game.turns[:, 0]]))
            plies[i, moves] = np.arange(len(moves))
            stones = np.arange(len(game.opening), len(moves))
            number = np.full_like(stones, len(self.rules) + i)
            turns.append(np.stack([number, stones, index(game.turns[:, 1])], 1))
            values += value_labels(game.turns)

        def extended(old: Tensor, new: object) -> Tensor:
            return torch.cat([old, torch.tensor(new, dtype=old.dtype, device=self.device)])

        self.rules = extended(self.rules, [game.rule for game in games])
        self.plies = extended(self.plies, plies)
        self.turns = extended(self.turns, np.concatenate(turns))
        self.values = extended(self.values, values)

    def take(self, picks: Tensor) -> tuple[Boards, Tensor, Tensor]:
        """The boards, each turned at random, with their best points and win rates."""
        games, stones, best = self.turns[picks].unbind(1)
        sources = self.symmetries[torch.randint_like(picks, 8)]
        boards = Boards(self.size, self.rules[games], self.plies[games].gather(1, sources), stones)
        return boards, (sources == best[:, None]).byte().argmax(1), self.values[picks]

    def sample(self, count: int) -> tuple[Boards, Tensor, Tensor]:
        return self.take(torch.randint(len(self), (count,), device=self.device))


class Library:
    """Positions on boards of every size."""

    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.by_size: dict[int, Positions] = {}

    def __len__(self) -> int:
        return sum(map(len, self.by_size.values()))

    def add(self, games: list[Game]) -> None:
        for size in sorted({game.size for game in games}):
            if size not in self.by_size:
                self.by_size[size] = Positions(size, self.device)
            self.by_size[size].add([game for game in games if game.size == size])

    def read(self, paths: list[Path], held_out: "Library") -> None:
        """Holds out the games that `inarow train fit` does, if no shard is cut short."""
        shards = [read_shard(path) for path in paths]
        numbered = [pair for games in shards for pair in enumerate(games, 1)]
        self.add([game for number, game in numbered if number % HELD_OUT_EVERY != 0])
        held_out.add([game for number, game in numbered if number % HELD_OUT_EVERY == 0])

    def pick(self) -> Positions:
        """One size, as often as its share of the positions."""
        if len(self) == 0:
            raise ValueError("there are too few games")
        sizes = list(self.by_size.values())
        return random.choices(sizes, [len(positions) for positions in sizes])[0]
