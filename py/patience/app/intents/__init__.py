"""What each intent does: a function of the state and its arguments, which may yield events.

Only the controller calls these.
"""
