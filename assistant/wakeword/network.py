"""Fits the small network that tells the phrase from everything else, by its features."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.neural_network import MLPClassifier

from assistant.nodes.openwakeword_training import Layer
from assistant.ports import Samples

NETWORKS, HIDDEN = 3, 64
"""Several are averaged, since each is fooled by other sounds."""
BATCH, BATCHES = 256, 10
SHARES = (0.19, 0.25, 0.56)
"""Of a lesson: the phrase, the other sounds that are most like it, and any others."""
BLUR = 0.7
"""Noise on the features, in standard deviations. Real voices are less exact than these."""
CAUTION = 2.0
"""Taken off the log odds: the phrase is far rarer in a home than in the lessons."""

Places = NDArray[np.intp]


def fit(
    features: Samples,
    phrase: Places,
    other: Places,
    rows: int,
    lessons: int,
    report: Callable[[float], None],
) -> list[Layer]:
    """Learn from windows of `rows` features that end at those places. `features` is overwritten."""
    random, mean, spread = np.random.default_rng(0), features.mean(0), features.std(0)
    features -= mean
    features /= spread
    size, fitted = BATCH * BATCHES, []
    blurs = BLUR * random.standard_normal((size, rows * features.shape[1]), np.float32)
    for number in range(NETWORKS):
        network = MLPClassifier([HIDDEN], alpha=0.02, batch_size=BATCH, random_state=number)
        hard = other
        for lesson in range(lessons):
            if lesson % 30 == 20:  # go back over what it most nearly takes for the phrase
                tried = random.choice(other, (16, size))
                scores = [network.predict_proba(windows(features, at, rows))[:, 1] for at in tried]
                hard = tried.ravel()[np.argsort(scores, axis=None)[-size:]]
            kinds = random.choice(3, size, p=SHARES)
            places = np.choose(kinds, [random.choice(pool, size) for pool in (phrase, hard, other)])
            seen = windows(features, places, rows) + random.permutation(blurs)
            network.partial_fit(seen, kinds == 0, classes=[False, True])
            report((number + (lesson + 1) / lessons) / NETWORKS)
        fitted.append(network)
    return _joined(fitted, np.tile(mean, rows), np.tile(spread, rows), len(mean))


def windows(features: Samples, ends: Places, rows: int) -> Samples:
    taken: Samples = features[ends[:, None] + np.arange(1 - rows, 1)]
    return taken.reshape(len(ends), -1)


def score(layers: list[Layer], features: Samples) -> Samples:
    """For the window that ends at each row, as the saved model would. The first few are 0."""
    (weights, biases), (votes, bias) = layers
    rows = len(weights) // features.shape[1]
    hidden = windows(features, np.arange(rows - 1, len(features)), rows) @ weights + biases
    scores = expit(hidden.clip(0) @ votes + bias)[:, 0]
    return np.asarray(np.pad(scores, (rows - 1, 0)), np.float32)


def _joined(fitted: list[MLPClassifier], mean: Samples, spread: Samples, width: int) -> list[Layer]:
    """One network for raw features: the mean of them all, both now and a row ago."""
    weights = np.hstack([network.coefs_[0] for network in fitted]) / spread[:, None]
    biases = np.hstack([network.intercepts_[0] for network in fitted]) - mean @ weights
    votes = np.vstack([network.coefs_[1] for network in fitted]) / len(fitted)
    bias = np.mean([network.intercepts_[1] for network in fitted], axis=0) - CAUTION
    both = np.hstack([np.pad(weights, (pad, (0, 0))) for pad in [(0, width), (width, 0)]])
    return [(both, np.tile(biases, 2)), (np.tile(votes / 2, (2, 1)), bias)]
