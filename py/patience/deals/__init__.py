"""Deals that are proved winnable: the bank, the daily deal, and their grades."""
