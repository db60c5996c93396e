"""What goes wrong with a site."""


class SiteError(Exception):
    """The site cannot be built or served. The message is written for the person at the terminal."""
