"""What each intent does: a function of the session and the intent's fields, which may yield events.

Only the controller calls these.
"""
