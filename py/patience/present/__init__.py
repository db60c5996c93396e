"""Pure functions from a session to what is shown: geometry, labels and pages of markup."""
