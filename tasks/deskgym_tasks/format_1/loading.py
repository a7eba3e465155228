"""Validates a story. Users' files come here through `scenario_files`, which trusts nothing."""

from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from deskgym_tasks.banks import parse_yaml
from deskgym_tasks.format_1.story import Story

StoryT = TypeVar("StoryT", bound=Story)


@cache
def adapter(story_type: type[Story]) -> TypeAdapter[Any]:
    """The source of a family's validation and of its JSON Schema."""
    return TypeAdapter(story_type)


def load_story(text: str, story_type: type[StoryT]) -> StoryT:
    """Raises yaml.YAMLError or pydantic.ValidationError."""
    return validate_story(parse_yaml(text), story_type)


def validate_story(data: object, story_type: type[StoryT]) -> StoryT:
    # The context gathers the people, ids and channels declared so far, for later fields to refer to.
    story: StoryT = adapter(cast(type, story_type)).validate_python(data, context={})
    return story
