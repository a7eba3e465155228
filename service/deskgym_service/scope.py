"""The tasks that a URL offers: all of them at the root, and one family's under /envs/FAMILY."""

from typing import Any, NamedTuple

from deskgym.errors import UnknownEpisode, UnknownTask
from deskgym.results import TaskInfo
from deskgym_service.backend import Backend
from deskgym_service.episodes import ServedEpisode


class NoSuchFamily(UnknownTask):
    """The URL itself names nothing."""


def family_of(task_id: str) -> str:
    return task_id.partition("/")[0]


class Scope(NamedTuple):
    backend: Backend
    family: str | None

    @property
    def prefix(self) -> str:
        return f"/envs/{self.family}" if self.family else ""

    async def tasks(self) -> list[TaskInfo]:
        catalog = await self.backend.catalog()
        tasks = [task for task in catalog if self.family in (None, family_of(task.id))]
        if not tasks:
            families = ", ".join(await Scope(self.backend, None).families()) if catalog else "none"
            raise NoSuchFamily(f"no family {self.family!r:.60}; the families are: {families}")
        return tasks

    async def families(self) -> list[str]:
        return list(dict.fromkeys(family_of(task.id) for task in await self.tasks()))

    async def tools(self, episode: ServedEpisode | None, schema_key: str) -> list[dict[str, Any]]:
        """The episode's tools. Clients also ask before they reset, and then get every task's."""
        try:
            tasks = [(await episode.brief()).info] if episode else await self.tasks()
        except UnknownEpisode:
            tasks = await self.tasks()
        return describe_tools(tasks, schema_key)


def describe_tools(tasks: list[TaskInfo], schema_key: str) -> list[dict[str, Any]]:
    """One entry for each name. Where tasks disagree on its arguments, the schema allows any of theirs."""
    descriptions: dict[str, str] = {}
    schemas: dict[str, list[dict[str, Any]]] = {}
    for task in tasks:
        for tool in task.tools:
            descriptions.setdefault(tool["name"], tool["description"])
            if tool["parameters"] not in schemas.setdefault(tool["name"], []):
                schemas[tool["name"]].append(tool["parameters"])
    return [
        {
            "name": name,
            "description": descriptions[name],
            schema_key: forms[0] if len(forms) == 1 else {"type": "object", "anyOf": forms},
        }
        for name, forms in schemas.items()
    ]
