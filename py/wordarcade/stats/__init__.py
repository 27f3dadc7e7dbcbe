"""Figures derived from finished games."""
