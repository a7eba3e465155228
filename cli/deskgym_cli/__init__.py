"""The `deskgym` command."""
