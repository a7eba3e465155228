"""Shows reports as one row each, followed by whatever did not pass."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from deskgym_cli.audit.bars import Report
from deskgym_cli.terminal import out, print_whole, printable

_COLUMNS = {
    "solver": "{:.0%}",
    "no-work score": "{:.3f}",
    "no-work success": "{:.1%}",
    "spoiled": "{:.0f}",
    "return": "{:+.2f}",
    "distinct": "{:.1%}",
    "shapes": "{:.0f}",
    "top shape": "{:.0%}",
    "signal": "{:.0%}",
    "leaks": "{:.0f}",
}
_STYLES = {"pass": "", "untested": "yellow", "miss": "bold red"}
_MARKS = {"pass": "", "untested": "?", "miss": "!"}


def show(reports: Sequence[Report]) -> None:
    table = Table("task", "split", box=box.SIMPLE_HEAD, padding=0, show_edge=False)
    for bar in _COLUMNS:
        table.add_column(bar.replace(" ", "\n"), justify="right")
    for report in reports:
        table.add_row(Text(report.task), report.split, *(_cell(report, bar) for bar in _COLUMNS))
    print_whole(table)
    out.print()

    for report in reports:
        for finding in report.findings:
            if finding.verdict != "pass":
                verdict = (finding.verdict.upper(), _STYLES[finding.verdict])
                line = Text.assemble(verdict, printable(f" {report.task} ({report.split}) {finding}"))
                out.print(line, soft_wrap=True)
    passed = sum(report.passed for report in reports)
    out.print(Text(f"{passed} of {len(reports)} audits passed."))


def _cell(report: Report, bar: str) -> Text:
    """The worst of a bar's findings. Every bar with several is one where less is better."""
    findings = [finding for finding in report.findings if finding.bar == bar]
    if not findings:
        return Text("-")
    verdict = max((finding.verdict for finding in findings), key=list(_STYLES).index)
    value = _COLUMNS[bar].format(max(finding.value for finding in findings))
    return Text(value + _MARKS[verdict], _STYLES[verdict])
