"""Reads the YAML that ships in packages. Users' files go through `scenario_files`, which trusts nothing."""

from functools import cache
from importlib.resources import files
from typing import Any, TypeVar, cast

import yaml
from pydantic import TypeAdapter

from deskgym_tasks.office.scenario import Scenario

ScenarioT = TypeVar("ScenarioT", bound=Scenario)


def parse_yaml(text: str) -> Any:
    """Every scalar stays a string, so that `14:00`, a date or `no` is left for its field to read."""
    return yaml.load(text, Loader=yaml.CBaseLoader)


@cache
def adapter(scenario_type: type[Scenario]) -> TypeAdapter[Any]:
    """The source of a family's validation and of its JSON Schema."""
    return TypeAdapter(scenario_type)


def load_scenario(text: str, scenario_type: type[ScenarioT]) -> ScenarioT:
    """Raises yaml.YAMLError or pydantic.ValidationError."""
    return validate_scenario(parse_yaml(text), scenario_type)


def validate_scenario(data: object, scenario_type: type[ScenarioT]) -> ScenarioT:
    # The context gathers the people, ids and channels declared so far, for later fields to refer to.
    validate = adapter(cast(type, scenario_type)).validate_python
    scenario: ScenarioT = validate(data, context={})
    return scenario


def packaged(package: str, path: str) -> str:
    """The text of a file that ships inside a package."""
    return files(package).joinpath(path).read_text(encoding="utf-8")
