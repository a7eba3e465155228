"""Scenario files of format 1: what they may hold, and how that becomes rows and goals.

The format is released, so its fields and their meaning never change. Each family that reads it adds its own
fields and checks, in its own `format_1` module.
"""
