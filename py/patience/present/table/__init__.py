"""The cards and piles: their faces, labels and highlights, and what a pointer or a key is aimed at."""
