"""The daily deal: one game a day, the same for everyone in a server."""
