"""The gateway: it carries calls from sockets to the store, and replies back."""
