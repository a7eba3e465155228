"""OpenEnv's wire contract, translated onto the native operations."""
