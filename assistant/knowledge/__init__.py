"""Answers the questions that no tool takes. Each file is one source."""
