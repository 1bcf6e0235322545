"""Trains the teacher on a folder of shards, which self-play may still be filling."""

import argparse
import random
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from model import Teacher, load_teacher, pick_device
from positions import Boards, Library

VALUE_WEIGHT = 5
WARM_UP_STEPS = 200
REPORT_SECONDS = 20


class Muon:
    """Momentum whose steps are made orthogonal (Jordan and others, 2024), for weights of one
    shape. Convolutions learn from fewer samples by it than by Adam."""

    def __init__(self, weights: list[Tensor]) -> None:
        self.weights = weights
        self.momenta = torch.zeros_like(torch.stack(weights).flatten(2))

    @torch.no_grad()
    def step(self, rate: float, decay: float) -> None:
        gradients = torch.stack([w.grad for w in self.weights if w.grad is not None]).flatten(2)
        self.momenta.lerp_(gradients, 0.05)
        steps = gradients.lerp(self.momenta, 0.95)
        steps /= steps.norm(dim=(1, 2), keepdim=True) + 1e-12
        # A Newton-Schulz iteration, which drives every singular value towards 1.
        for slope in (2.5, 2.5, 2.4, 2.2, 1.9, 1.6):
            steps = slope * steps - (4 * slope**3 / 27) * (steps @ steps.mT) @ steps
        for weight, step in zip(self.weights, steps, strict=True):
            weight.mul_(1 - rate * decay).sub_(step.view(weight.shape), alpha=rate)


def losses(teacher: Teacher, boards: Boards, best: Tensor, values: Tensor) -> Tensor:
    """The value's and the policy's cross-entropy, and how often the top move is the best."""
    moves, log_odds = teacher(boards)
    # In a lost position the search's choice means nothing.
    counts = (values > 0) / (values > 0).sum().clamp(min=1)
    return torch.stack(
        [
            functional.binary_cross_entropy_with_logits(log_odds, values),
            (functional.cross_entropy(moves, best, reduction="none") * counts).sum(),
            ((moves.argmax(1) == best) * counts).sum(),
        ]
    )


@torch.no_grad()
def mean_losses(teacher: Teacher, library: Library, batch: int) -> str:
    batches = [losses(teacher, *library.pick().sample(batch)) for _ in range(16)]
    return " ".join(f"{mean:.4f}" for mean in torch.stack(batches).mean(0).tolist())


def fit(teacher: Teacher, folder: Path, seconds: float, batch: int) -> None:
    device = pick_device()
    training, held_out = Library(device), Library(device)
    convolutions: list[Tensor] = [w for w in teacher.blocks.parameters() if w.dim() == 4]
    others = [w for w in teacher.parameters() if all(w is not c for c in convolutions)]
    muon = Muon(convolutions)
    adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.1, fused=True)
    seen: set[Path] = set()
    start = time.monotonic()
    next_report = 0.0
    steps = 0
    while (elapsed := time.monotonic() - start) < seconds:
        if elapsed >= next_report:
            next_report += REPORT_SECONDS
            fresh = sorted(set(folder.glob("*.shard")) - seen)
            seen.update(fresh)
            training.read(fresh, held_out)
            print(
                f"{elapsed:.0f} s, {steps * batch} samples of {len(training)} positions; value, "
                f"policy, agreement: {mean_losses(teacher, training, batch)}; "
                f"held out: {mean_losses(teacher, held_out, batch)}",
                flush=True,
            )
        steps += 1
        share = min(1, steps / WARM_UP_STEPS, 1.5 * (1 - elapsed / seconds))
        value, policy, _ = losses(teacher, *training.pick().sample(batch))
        teacher.zero_grad()
        (VALUE_WEIGHT * value + policy).backward()
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 5)
        adam.param_groups[0]["lr"] = 1e-3 * share
        adam.step()
        muon.step(0.006 * share, decay=0.05)
    print(f"held out at the end: {mean_losses(teacher, held_out, batch)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--from", dest="start", type=Path, help="a teacher to train further")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--batch", type=int, default=1024)
    options = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    teacher = load_teacher(options.start)
    fit(teacher, options.folder, options.seconds, options.batch)
    torch.save({name: w.half() for name, w in teacher.state_dict().items()}, options.out)


if __name__ == "__main__":
    main()
