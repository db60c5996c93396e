"""Fits the weights, by running the code that ships. None of this package is shipped to the browser."""
