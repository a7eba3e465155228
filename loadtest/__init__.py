"""Benchmarks, load tests and fault runs. Each is bounded, and talks only to processes that it starts."""
