"""Draws each figure at both sizes."""

from collections.abc import Mapping, Sequence

_WIDTH, _LEFT, _ROW = 720, 190, 52
_COLOURS = ("#9ecae1", "#2171b5")


def chart(runs: Mapping[int, Mapping[str, float]], names: Sequence[str]) -> str:
    height = _ROW * len(names) + 16
    parts = [f'<rect width="{_WIDTH}" height="{height}" fill="white"/>']
    for row, name in enumerate(names):
        top, most = 12 + row * _ROW, max(figures[name] for figures in runs.values())
        parts.append(f'<text x="{_LEFT - 10}" y="{top + 24}" text-anchor="end">{name}</text>')
        for at, (size, figures) in enumerate(runs.items()):
            length, y = (_WIDTH - _LEFT - 160) * figures[name] / most, top + 20 * at
            label = f"{figures[name]:,.{0 if figures[name] >= 100 else 1}f} at {size:,}"
            parts.append(f'<rect x="{_LEFT}" y="{y}" width="{length:.0f}" height="17" fill="{_COLOURS[at]}"/>')
            parts.append(f'<text x="{_LEFT + length + 6:.0f}" y="{y + 13}">{label}</text>')
    style = 'font-family="sans-serif" font-size="13"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" {style}>'
    return "\n".join([head, *parts, "</svg>\n"])
