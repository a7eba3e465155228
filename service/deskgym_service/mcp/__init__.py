"""MCP: an episode's tools over JSON-RPC."""
