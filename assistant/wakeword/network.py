"""Fits the small network that tells the phrase from everything else, by its features."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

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

STEP, DECAY = 0.001, 0.02
"""Adam's learning rate, and the penalty on the square of the weights."""

Places = NDArray[np.intp]


class _Network:
    """One hidden layer, fitted by Adam. scikit-learn and SciPy would be a third of the package."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        def drawn(width: int, *shape: int) -> Samples:
            return np.asarray(random.uniform(-1, 1, shape) * np.sqrt(6 / width), np.float32)

        first, second = inputs + HIDDEN, HIDDEN + 1
        self.weights, self.biases = drawn(first, inputs, HIDDEN), drawn(first, HIDDEN)
        self.votes, self.bias = drawn(second, HIDDEN, 1), drawn(second, 1)
        self._parts = self.weights, self.biases, self.votes, self.bias
        self._moments = [np.zeros((2, *part.shape), np.float32) for part in self._parts]
        self._steps = 0

    def run(self, seen: Samples) -> tuple[Samples, Samples]:
        """The hidden layer, and the log odds of the phrase."""
        hidden = (seen @ self.weights + self.biases).clip(0)
        return hidden, (hidden @ self.votes + self.bias)[:, 0]

    def learn(self, seen: Samples, is_phrase: NDArray[np.bool_]) -> None:
        hidden, odds = self.run(seen)
        error = (_chance(odds) - is_phrase)[:, None]
        back = error @ self.votes.T * (hidden > 0)
        slopes = [seen.T @ back + DECAY * self.weights, back.sum(0)]
        slopes += [hidden.T @ error + DECAY * self.votes, error.sum(0)]
        self._steps += 1
        step = STEP * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for part, slope, (mean, square) in zip(self._parts, slopes, self._moments, strict=True):
            slope = slope / len(seen) + 1e-12  # or unused weights become subnormal, which is slow
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            part -= step * mean / (np.sqrt(square) + 1e-8)


def _chance(log_odds: Samples) -> Samples:
    chance: Samples = (1 + np.tanh(log_odds / 2)) / 2
    return chance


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
        network = _Network(rows * features.shape[1], random)
        hard = other
        for lesson in range(lessons):
            if lesson % 30 == 20:  # go back over what it most nearly takes for the phrase
                tried = random.choice(other, (16, size))
                scores = [network.run(windows(features, at, rows))[1] for at in tried]
                hard = tried.ravel()[np.argsort(scores, axis=None)[-size:]]
            kinds = random.choice(3, size, p=SHARES)
            places = np.choose(kinds, [random.choice(pool, size) for pool in (phrase, hard, other)])
            seen = windows(features, places, rows) + random.permutation(blurs)
            for start in range(0, size, BATCH):
                network.learn(seen[start : start + BATCH], kinds[start : start + BATCH] == 0)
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
    scores = _chance(hidden.clip(0) @ votes + bias)[:, 0]
    return np.asarray(np.pad(scores, (rows - 1, 0)), np.float32)


def _joined(fitted: list[_Network], mean: Samples, spread: Samples, width: int) -> list[Layer]:
    """One network for raw features: the mean of them all, both now and a row ago."""
    weights = np.hstack([network.weights for network in fitted]) / spread[:, None]
    biases = np.hstack([network.biases for network in fitted]) - mean @ weights
    votes = np.vstack([network.votes for network in fitted]) / len(fitted)
    bias = np.mean([network.bias for network in fitted], axis=0) - CAUTION
    both = np.hstack([np.pad(weights, (pad, (0, 0))) for pad in [(0, width), (width, 0)]])
    return [(both, np.tile(biases, 2)), (np.tile(votes / 2, (2, 1)), bias)]
