"""The controller: intents in, state and events out. Nothing here needs a browser."""
