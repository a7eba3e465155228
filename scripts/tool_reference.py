"""Print docs/tools.md, from the tools themselves."""

from collections import defaultdict
from collections.abc import Iterator

from deskgym_tasks.catalog import Catalog
from deskgym_tasks.tools import Tool

_PREFACE = """# The tools

Generated from the code by `make generated`. These descriptions are what an agent is shown;
`deskgym tasks --json` gives them as JSON Schemas."""


def reference() -> Iterator[str]:
    yield _PREFACE
    families: defaultdict[str, dict[Tool, list[str]]] = defaultdict(dict)
    for task in Catalog.installed():
        family, _, tier = task.id.partition("/")
        # Which of the company's tools a task offers depends on its level, which its own page explains.
        for tool in task.tools if task.generated else ():
            families[family].setdefault(tool, []).append("" if "level" in task.choices else tier)
    for family, tools in families.items():
        yield f"## {family}"
        every_tier = {tier for tiers in tools.values() for tier in tiers}
        for tool, tiers in tools.items():
            yield f"### `{tool.name}`" + ("" if set(tiers) == every_tier else f" ({', '.join(tiers)})")
            yield tool.description
            if tool.schema["properties"]:
                yield "\n".join(_arguments(tool))


def _arguments(tool: Tool) -> Iterator[str]:
    for name, argument in tool.schema["properties"].items():
        optional = "" if name in tool.schema.get("required", ()) else " (optional)"
        choices = f"One of: {', '.join(argument['enum'])}." if "enum" in argument else ""
        yield f"- `{name}`{optional}: {argument.get('description', '')} {choices}".rstrip(": ").replace(
            "  ", " "
        )


if __name__ == "__main__":
    print(*reference(), sep="\n\n")
