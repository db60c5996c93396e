"""Pure functions from a state to what is shown: geometry, labels and pages of markup."""
