"""Other people's models, which the evaluation runs on the same rows as the reader."""
