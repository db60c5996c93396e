"""The dialogs, one to a module, and the pictures in them."""
