"""Has the teacher play on from searched positions, and writes its opinion of every turn."""

import argparse
import random
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import torch
from torch import Tensor

from model import Teacher, load_teacher, pick_device
from positions import Boards, Library
from shards import POINT_BITS, ROW_STRIDE, SHARES, WIN_RATE_STEPS, write_taught_shard

TURNS = 14
# The search judges many positions that follow a poor move, so the games must hold some too.
EXPLORE_CHANCE = 0.2
EXPLORE_TEMPERATURE = 1.7
DECIDED = 0.01
BATCHES_IN_A_SHARD = 8
UNUSED = -1


def stored(points: Tensor, size: int) -> Tensor:
    return points // size * ROW_STRIDE + points % size


def share_out(moves: Tensor, size: int) -> Tensor:
    """Rounds the chances to SHARES by systematic sampling, so rare moves get theirs on average."""
    sums = (moves.softmax(1) * 2**24).long().cumsum(1)
    total = sums[:, -1:]
    offset = (torch.rand_like(moves[:, :1]) * 0.999 * total).long()
    marks = (sums * SHARES + offset) // total
    shares, points = marks.diff(dim=1, prepend=torch.zeros_like(total)).topk(SHARES)
    return torch.where(shares > 0, (shares - 1) << POINT_BITS | stored(points, size), UNUSED)


@torch.no_grad()
def play_on(teacher: Teacher, boards: Boards) -> Tensor:
    """The games as a shard's numbers. The engine knows the rules, and cuts each at its end."""
    size, opening = boards.size, boards.stones
    order = stored(boards.plies.argsort(1), size)
    order[torch.arange(size * size, device=order.device) >= opening[:, None]] = UNUSED
    boards.plies[boards.plies >= opening[:, None]] = size * size + TURNS
    going = torch.ones_like(opening, dtype=torch.bool)
    lengths = torch.zeros_like(opening)
    turns = []
    for _ in range(TURNS):
        moves, log_odds = teacher(boards)
        values = log_odds.sigmoid()
        exploring = torch.rand_like(values) < EXPLORE_CHANCE
        temperatures = torch.where(exploring, EXPLORE_TEMPERATURE, 1.0)[:, None]
        played = (moves / temperatures).softmax(1).multinomial(1)
        rates = (values * WIN_RATE_STEPS).long().clamp(1, WIN_RATE_STEPS - 1)
        turn = torch.cat([stored(played, size), rates[:, None], share_out(moves, size)], 1)
        turns.append(torch.where(going[:, None], turn, UNUSED))
        lengths += going
        going &= (values > DECIDED) & (values < 1 - DECIDED)
        boards.plies.scatter_(1, played, boards.stones[:, None].short())
        boards.stones = boards.stones + 1
    sizes = torch.full_like(opening, size)
    header = torch.stack([boards.rules, sizes, sizes, opening, lengths], 1)
    numbers = torch.cat([header, order, *turns], 1)
    return numbers[numbers != UNUSED].short()


def open_positions(library: Library, count: int) -> Boards:
    """Mostly undecided ones, as a game from any other soon ends."""
    positions = library.pick()
    picks = torch.randint(len(positions), (4 * count,), device=library.device)
    values = positions.values[picks]
    return positions.take(picks[(values * (1 - values) + 0.01).multinomial(count)])[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path)
    parser.add_argument("folder", type=Path, help="of the engine's shards")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the teacher's")
    parser.add_argument("--seconds", type=float, default=180)
    parser.add_argument("--batch", type=int, default=2048)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    teacher = load_teacher(options.teacher)
    library = Library(pick_device())
    library.read(sorted(options.folder.glob("*.shard")), held_out=Library(library.device))
    options.out.mkdir(parents=True, exist_ok=True)
    end = time.monotonic() + options.seconds
    with ProcessPoolExecutor(2) as writers:
        writes = []
        while time.monotonic() < end:
            games = [
                play_on(teacher, open_positions(library, options.batch))
                for _ in range(BATCHES_IN_A_SHARD)
            ]
            path = options.out / f"{options.seed}-{len(writes)}.shard"
            writes.append(writers.submit(write_taught_shard, path, torch.cat(games).cpu().numpy()))
        for write in writes:
            write.result()
    print(f"{len(writes) * BATCHES_IN_A_SHARD * options.batch} games in {len(writes)} shards")


if __name__ == "__main__":
    main()
