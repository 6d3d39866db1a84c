"""The first stage: ridge regressions from a writer's heads to what a sentence says and who takes it in."""

import torch
from torch import Tensor

from .linear import Probe

FOLDS = 8


def fit_scores(features: Tensor, heads: Tensor, targets: Tensor, folds: Tensor, penalty: float) -> tuple[Probe, Tensor]:
    """A probe fitted on all rows, and each row's scores from one that never saw its fold.

    `features` holds only `heads`, and is standardised in place. Inputs far outnumber rows, so this solves the dual.
    """
    inputs = features.flatten(1)
    centre, spread = inputs.mean(0), (inputs.std(0) + 1e-6) * inputs.shape[1] ** 0.5
    inputs.sub_(centre).div_(spread)
    mean = targets.mean(0)
    gram = (inputs @ inputs.T).double() + penalty * torch.eye(len(inputs))
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(gram))
    dual = inverse @ (targets - mean).double()
    unseen = targets.clone()
    for fold in folds.unique():
        rows = folds == fold
        unseen[rows] -= torch.linalg.solve(inverse[rows][:, rows], dual[rows]).float()
    weights = dual.float().T @ inputs / spread
    return Probe(heads, weights, mean - weights @ centre), unseen
