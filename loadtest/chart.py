"""Throughput and latency against concurrency, as an SVG with logarithmic axes."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, log10

from loadtest.measuring import Measurement

_COLOURS = ("#0b62c4", "#c2410c", "#6b7280", "#15803d")
_WIDTH, _HEIGHT, _MARGIN = 340, 220, 64


def draw(concurrencies: Sequence[int], series: Mapping[str, Sequence[Measurement]]) -> str:
    rates = [[run.steps_per_second for run in runs] for runs in series.values()]
    latencies = [[run.p99_ms for run in runs] for runs in series.values()]
    legend = "".join(
        f'<text x="{_MARGIN + 230 * n}" y="{_HEIGHT + 115}" fill="{_COLOURS[n]}">{name}</text>'
        for n, name in enumerate(series)
    )
    panels = _panel(0, "Steps a second", concurrencies, rates) + _panel(
        1, "p99 step latency, ms", concurrencies, latencies
    )
    size = f"0 0 {2 * (_WIDTH + _MARGIN) + 30} {_HEIGHT + 130}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}" font-family="sans-serif" font-size="13">'
        f'<rect width="100%" height="100%" fill="white"/>\n{panels}{legend}</svg>\n'
    )


def _panel(index: int, title: str, xs: Sequence[int], lines: Sequence[Sequence[float]]) -> str:
    low, high = floor(log10(min(map(min, lines)))), ceil(log10(max(map(max, lines))))

    def across(value: float) -> str:
        return f"{_WIDTH * log10(value) / log10(xs[-1]):.1f}"

    def up(value: float) -> str:
        return f"{_HEIGHT * (high - log10(value)) / (high - low):.1f}"

    parts = [f'<text y="-16" font-weight="bold">{title}</text>']
    parts += [f'<text x="{_WIDTH / 2}" y="{_HEIGHT + 42}" text-anchor="middle">Episodes at once</text>']
    parts += [f'<text x="{across(x)}" y="{_HEIGHT + 20}" text-anchor="middle">{x:,}</text>' for x in xs]
    for level in (10**power for power in range(low, high + 1)):
        parts += [f'<path d="M0 {up(level)}h{_WIDTH}" stroke="#ddd"/>']
        parts += [f'<text x="-8" y="{up(level)}" dy="4" text-anchor="end">{level:,}</text>']
    for colour, line in zip(_COLOURS, lines, strict=False):
        points = " ".join(f"{across(x)},{up(y)}" for x, y in zip(xs, line, strict=True))
        parts += [f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2.5"/>']
    return (
        f'<g transform="translate({_MARGIN + index * (_WIDTH + _MARGIN)} 40)">\n'
        + "\n".join(parts)
        + "</g>\n"
    )
