"""Reusable twists on a workflow. Each is named for the skill that it tests, and has a look-alike.

A module's `plant` is called by a workflow's `plant`, and returns the `Fact` that is then true. Its `check` is
called by the workflow's routine, and finds the same fact with tools alone.
"""
