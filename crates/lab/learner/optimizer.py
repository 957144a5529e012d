"""Steps along the gradient: Muon (Jordan and others, 2024) for the blocks' matrices, and AdamW for the rest."""

import torch
from network import Network
from torch import Tensor

MOMENTUM = 0.95
WEIGHT_DECAY = 0.01
LARGEST_GRADIENT = 20.0
# The size of a Muon step beside the rate, which makes it about that of AdamW's (Liu and others, 2025).
STEP_SIZE = 0.2


class Optimizer:
    """PyTorch's Muon takes one matrix at a time, which for these small ones costs more than the gradient does."""

    def __init__(self, network: Network) -> None:
        self.network, self.matrices = network, [network.pools, network.convolutions]
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]
        others = [network.cell_features, network.board_features, network.biases, network.head]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Uses up the gradients. A weight without one stays as it is."""
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), LARGEST_GRADIENT)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        for matrix, momentum in zip(self.matrices, self.momenta):
            if matrix.grad is not None:
                direction = orthogonal(matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM))
                matrix.mul_(1 - rate * WEIGHT_DECAY).sub_(direction, alpha=rate * STEP_SIZE * matrix.shape[-1] ** 0.5)
        self.network.zero_grad()
        self.network.limit()


def orthogonal(matrices: Tensor) -> Tensor:
    """Brings each wide matrix's singular values close to 1, by Newton-Schulz iteration."""
    result: Tensor = torch.nn.functional.normalize(matrices.flatten(0, 1), dim=(1, 2))  # type: ignore[arg-type]
    for _ in range(5):
        square = result @ result.mT
        result = result.baddbmm(square.baddbmm(square, square, beta=-4.775, alpha=2.0315), result, beta=3.4445)
    return result.view_as(matrices)
