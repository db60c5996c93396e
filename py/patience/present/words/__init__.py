"""Sentences and figures that more than one screen uses."""
