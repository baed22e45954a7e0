"""The learner's notebook: code, not a model, decides which notes get in."""
