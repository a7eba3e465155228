"""The episode engine, the stores and the worker loop."""
