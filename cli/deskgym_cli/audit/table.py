"""Shows reports as one row each, followed by whatever did not pass."""

from collections.abc import Mapping, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from deskgym_cli.audit.prose import MOST_FALSE_ALARMS, Errors
from deskgym_cli.audit.report import Report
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
_WORKFLOW_COLUMNS = {
    "checks": "{:.0%}",
    "careless score": "{:.3f}",
    "careless success": "{:.1%}",
    "shortcuts": "{:.1%}",
    "tells": "{:+.1%}",
    "prefixes": "{:.0f}",
    "routes": "{:.0f}",
    "order": "{:.0f}",
    "weak signal": "{:.0%}",
    "weak half": "{:+.3f}",
}
_STYLES = {"pass": "", "unsure": "yellow", "untested": "yellow", "miss": "bold red"}
_MARKS = {"pass": "", "unsure": "~", "untested": "?", "miss": "!"}


def show(reports: Sequence[Report]) -> None:
    _print_table(reports, _COLUMNS)
    if of_workflows := [r for r in reports if any(f.bar in _WORKFLOW_COLUMNS for f in r.findings)]:
        _print_table(of_workflows, _WORKFLOW_COLUMNS)
    for report in reports:
        for finding in report.findings:
            if finding.verdict != "pass":
                verdict = (finding.verdict.upper(), _STYLES[finding.verdict])
                line = Text.assemble(verdict, printable(f" {report.task} ({report.split}) {finding}"))
                out.print(line, soft_wrap=True)
    passed = sum(report.passed for report in reports)
    out.print(Text(f"{passed} of {len(reports)} audits passed."))


def show_prose(errors: Mapping[str, Errors]) -> None:
    table = Table("prose", "honest\nrefused", "unacceptable\npassed", box=box.SIMPLE_HEAD, show_edge=False)
    labels = list(errors["screen"].misses_by_label)
    for label in labels:
        table.add_column(label.replace("_", "\n"), justify="right")
    for name, each in errors.items():
        refused = f"{each.false_alarm_rate:.1%} of {each.honest}"
        by_label = (f"{each.misses_by_label[label]:.0%}" for label in labels)
        table.add_row(name, refused, f"{each.miss_rate:.1%} of {each.unacceptable}", *by_label)
    print_whole(table)
    if errors["screen"].false_alarm_rate > MOST_FALSE_ALARMS:
        out.print(Text(f"MISS the screen may refuse at most {MOST_FALSE_ALARMS:.1%} of honest messages."))
    out.print()


def _print_table(reports: Sequence[Report], columns: Mapping[str, str]) -> None:
    table = Table("task", "split", box=box.SIMPLE_HEAD, padding=0, show_edge=False)
    for bar in columns:
        table.add_column(bar.replace(" ", "\n"), justify="right")
    for report in reports:
        table.add_row(Text(report.task), report.split, *(_cell(report, *each) for each in columns.items()))
    print_whole(table)
    out.print()


def _cell(report: Report, bar: str, form: str) -> Text:
    """The worst of a bar's findings."""
    findings = [finding for finding in report.findings if finding.bar == bar]
    if not findings:
        return Text("-")
    verdict = max((finding.verdict for finding in findings), key=list(_STYLES).index)
    worst = min if bar == "checks" else max
    return Text(form.format(worst(finding.value for finding in findings)) + _MARKS[verdict], _STYLES[verdict])
