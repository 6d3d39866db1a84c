"""The recipe that trains Undertone's adapter and heads."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["TOKENIZERS_PARALLELISM"] = "false"
