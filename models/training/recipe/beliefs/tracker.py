"""The second stage: from each sentence's scores and cues to what is true and what each character believes.

src/features/beliefs/read-scene.ts and timelines.ts must agree. A state is the chances of: seen true, seen false,
heard true, heard false, and not come up. Tensors are scenes by sentences by statements or characters.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

SAYS = "TFtf."
OPPOSITES = torch.tensor([1, 0, 3, 2, 4])
TAKES_IN = "nyc"
STANCES = "TF?"
LEAST_CHANCE = 0.04
HIDDEN = 16
OPEN = torch.eye(5)[4]
TO_STANCES = torch.eye(3)[[0, 1, 0, 1, 2]]
# Where the rules start: what is shown is taken, and so is a claim, unless one has seen for oneself.
USUAL_NEXT = [[0] * 5, [1] * 5, [0, 1, 2, 2, 2], [0, 1, 3, 3, 3]]
USUAL_LOGIT = 3.5


@dataclass
class Tracks:
    says: Tensor
    aware: Tensor
    on_hand: Tensor
    truth: Tensor
    # With characters before statements.
    beliefs: Tensor


class Gate(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.hidden = nn.Linear(inputs, HIDDEN)
        self.output = nn.Linear(inputs + HIDDEN, outputs)

    def forward(self, inputs: Tensor) -> Tensor:
        logits: Tensor = self.output(torch.cat([inputs, self.hidden(inputs).tanh()], -1))
        return logits

    def tensors(self, name: str) -> dict[str, Tensor]:
        return {f"{name}.{key.replace('weight', 'weights')}": value for key, value in self.state_dict().items()}


def without_doubts(chances: Tensor) -> Tensor:
    kept = (chances - LEAST_CHANCE).relu()
    return kept / kept.sum(-1, keepdim=True)


def turned(says: Tensor, cues: Tensor) -> Tensor:
    """A negated statement, which its last cue marks, is read as its opposite."""
    return torch.where(cues[..., -1:] > 0, says[..., OPPOSITES], says)


def stepped(table: Tensor, state: Tensor, says: Tensor) -> Tensor:
    return torch.einsum("...s,...p,spn->...n", says, state, table)


class Tracker(nn.Module):
    def __init__(self, statement_inputs: int, character_inputs: int) -> None:
        super().__init__()
        self.saying = Gate(statement_inputs, len(SAYS))
        self.attending = Gate(character_inputs + 1, 1 + len(TAKES_IN))
        self.departures = nn.Parameter(torch.zeros(2, 4, 5, 5))
        self.guessing = nn.Parameter(torch.tensor([-2.0, -2.0, 0.0]))

    def rules(self) -> dict[str, Tensor]:
        """A silent sentence changes nothing."""
        spoken = (USUAL_LOGIT * torch.eye(5)[torch.tensor(USUAL_NEXT)] + self.departures).softmax(-1)
        story, character = (torch.cat([table, torch.eye(5)[None]]) for table in spoken)
        return {"story": story, "character": character, "guesses": self.guessing.softmax(0)[:2]}

    def attention(self, characters: Tensor) -> Tensor:
        """For someone who was away and someone who was on hand: the chance of being on hand, and then `TAKES_IN`."""
        marks = torch.ones_like(characters[..., :1])
        logits = torch.stack([self.attending(torch.cat([characters, was * marks], -1)) for was in (0, 1)])
        return torch.cat([logits[..., :1].sigmoid(), logits[..., 1:].softmax(-1)], -1)

    def forward(self, statements: Tensor, characters: Tensor) -> Tracks:
        rules = self.rules()
        says = turned(self.saying(statements).softmax(-1), statements)
        away, there = self.attention(characters)
        on_hand = torch.zeros_like(away[:, 0, :, :1])
        truth = claim = OPEN.expand_as(says[:, 0])
        belief = truth[:, None]
        steps = []
        for at, said in enumerate(without_doubts(says).unbind(1)):
            on_hand, aware = torch.lerp(away[:, at], there[:, at], on_hand).split([1, 3], -1)
            truth = stepped(rules["story"], truth, said)
            claim = said[..., 2:4] @ torch.eye(5)[:2] + (1 - said[..., 2:4].sum(-1, keepdim=True)) * claim
            misses, takes, catches = without_doubts(aware)[:, :, None, :, None].unbind(3)
            taken = stepped(rules["character"], belief, said[:, None])
            belief = misses * belief + takes * taken + catches * truth[:, None]
            guess = rules["guesses"][0] * (claim - OPEN) + rules["guesses"][1] * (truth - OPEN)
            guessed = belief + belief[..., 4:] * guess[:, None]
            steps.append((aware, on_hand[..., 0], truth @ TO_STANCES, guessed @ TO_STANCES))
        return Tracks(says, *(torch.stack(each, 1) for each in zip(*steps, strict=True)))

    def tensors(self) -> dict[str, Tensor]:
        rules = {f"rules.{name}": value for name, value in self.rules().items()}
        return rules | self.saying.tensors("saying") | self.attending.tensors("attending")
