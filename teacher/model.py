"""The teacher: a residual convolutional network, far too slow to search with."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from positions import Boards

CHANNELS = 128
BLOCKS = 8
POOLED = 32
PLANES = 64
# Rule numbers are below this.
RULES = 10


def lines_of_five() -> Tensor:
    """A 5x5 kernel for each direction."""
    cross = torch.zeros(5, 5)
    cross[2] = 1
    return torch.stack([cross, cross.T, torch.eye(5), torch.eye(5).flip(0)])[:, None]


def pooled(features: Tensor) -> Tensor:
    """The sum is scaled by a constant, since an empty margin should change nothing."""
    return torch.cat([features.amax((2, 3)), features.sum((2, 3)) / 100], 1)


class Block(nn.Module):
    """With `pools`, the whole board biases every point: a threat anywhere changes them all."""

    def __init__(self, pools: bool) -> None:
        super().__init__()
        self.first = nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1, bias=False)
        self.second = nn.Conv2d(CHANNELS, CHANNELS, 3, padding=1, bias=False)
        self.bias = nn.Linear(2 * POOLED, CHANNELS) if pools else None
        nn.init.zeros_(self.second.weight)

    def forward(self, features: Tensor) -> Tensor:
        inputs = features.relu()
        inner = self.first(inputs)
        if self.bias is not None:
            inner = inner + self.bias(pooled(inputs[:, :POOLED])).to(inner.dtype)[:, :, None, None]
        return features + self.second(inner.relu_())


class Teacher(nn.Module):
    lines: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("lines", lines_of_five().repeat(8, 1, 1, 1), persistent=False)
        self.stem = nn.Conv2d(PLANES, CHANNELS, 3, padding=1)
        self.blocks = nn.Sequential(*(Block(pools=i % 2 == 1) for i in range(BLOCKS)))
        self.policy = nn.Conv2d(CHANNELS, 8, 1)
        self.value = nn.Sequential(nn.Linear(2 * CHANNELS, 128), nn.ReLU(), nn.Linear(128, 1))

    def planes(self, boards: Boards) -> Tensor:
        """The stones and the rule; and by side, direction and count of stones, how many lines of
        five through each empty point hold no enemy."""
        shape = (-1, 1, boards.size, boards.size)
        age = (boards.stones[:, None] - boards.plies).view(shape)
        empty = age <= 0
        stones = torch.cat([~empty & (age % 2 == 0), ~empty & (age % 2 == 1)], 1)
        own, enemy, inside = (
            functional.conv2d(plane.float(), self.lines[:4], padding=2)
            for plane in (stones[:, :1], stones[:, 1:], torch.ones_like(empty[:1]))
        )
        live = [
            (mine.round() == count) & (other < 0.5) & (inside > 4.5)
            for mine, other in ((own, enemy), (enemy, own))
            for count in (1, 2, 3, 4)
        ]
        through = functional.conv2d(torch.cat(live, 1).float(), self.lines, padding=2, groups=32)
        through = through * empty
        # Renju's sides differ; elsewhere the colour is of no use.
        kinds = functional.one_hot(2 * boards.rules + boards.stones % 2, 2 * RULES)
        flat = kinds[:, :, None, None].expand(-1, -1, boards.size, boards.size)
        parts = [through / 2, stones, empty, age == 1, age == 2, flat]
        planes = torch.cat([part.to(through.dtype) for part in parts], 1)
        return functional.pad(planes, (0, 0, 0, 0, 0, PLANES - planes.shape[1]))

    def forward(self, boards: Boards) -> tuple[Tensor, Tensor]:
        """The log-odds of each point as a move, and of a win for the side to move."""
        with torch.autocast("cuda", torch.bfloat16, enabled=boards.plies.is_cuda):
            planes = self.planes(boards).contiguous(memory_format=torch.channels_last)
            features = self.blocks(self.stem(planes)).relu()
            moves = self.policy(features).float().sum(1).flatten(1)
            summary = pooled(features).float()
        taken = boards.plies < boards.stones[:, None]
        return moves.masked_fill(taken, -1e4), self.value(summary)[:, 0]


def pick_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def load_teacher(path: Path | None) -> Teacher:
    """A fresh one without a path."""
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high")
    teacher = Teacher()
    if path is not None:
        teacher.load_state_dict(torch.load(path, "cpu", weights_only=True))
    teacher.to(pick_device(), memory_format=torch.channels_last)
    return teacher
