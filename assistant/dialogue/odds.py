"""What the classifier makes of a request, family by family."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from assistant.dialogue.classifier import family_of


@dataclass(frozen=True)
class Odds:
    labels: Mapping[str, float]
    """Each one's probability, likeliest first."""

    def share(self, label: str) -> float:
        """Of its whole family: five verbs at 0.15 each leave little doubt of the family."""
        family = family_of(label)
        return sum(chance for other, chance in self.labels.items() if family_of(other) == family)

    def leaders(self) -> list[str]:
        """The likeliest label of each family, the likeliest family first."""
        first = {family_of(label): label for label in reversed(list(self.labels))}
        return sorted(first.values(), key=self.share, reverse=True)

    def among(self, allowed: Callable[[str], bool], least: float) -> "Odds":
        """The others lose theirs to none, so a label is no likelier for being all that is left."""
        return Odds({k: p for k, p in self.labels.items() if p >= least and allowed(k)})
