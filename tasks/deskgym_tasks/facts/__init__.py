"""Reads one time, date, length or amount, in any ordinary spelling."""

from deskgym_tasks.facts.arguments import parse_day, parse_minutes, parse_time

__all__ = ["parse_day", "parse_minutes", "parse_time"]
