"""The scorer's outputs, in order."""

GO_EMOTIONS = (
    *("admiration", "amusement", "anger", "annoyance", "approval", "caring", "confusion", "curiosity", "desire"),
    *("disappointment", "disapproval", "disgust", "embarrassment", "excitement", "fear", "gratitude", "grief"),
    *("joy", "love", "nervousness", "optimism", "pride", "realization", "relief", "remorse", "sadness", "surprise"),
)
EMOTIONS = ("valence", "arousal", "determination", "anxiety", *GO_EMOTIONS, "tension", "harshness")
DEFAULT_EMOTIONS = ("valence", "determination", "admiration", "anxiety", "annoyance")
INDEX = {name: index for index, name in enumerate(EMOTIONS)}
LEVELS = tuple(round(0.05 + 0.1 * step, 2) for step in range(10))
