"""`deskgym eval`: a model behind an OpenAI-compatible endpoint plays many episodes."""

from deskgym_cli.evaluation.command import evaluate

__all__ = ["evaluate"]
