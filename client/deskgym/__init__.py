"""The deskgym client."""
