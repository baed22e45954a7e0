"""Receipts, milestones and claim cards: the records that code, not a model, keeps."""
