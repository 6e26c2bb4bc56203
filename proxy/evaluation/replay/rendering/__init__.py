"""A report as people read it: one HTML file, Markdown, and sheets for a spreadsheet."""

import base64
import hashlib
from pathlib import Path

from proxy.evaluation.replay.rendering.markdown import markdown
from proxy.evaluation.replay.rendering.sheets import sheets
from proxy.reports.figures import digest
from proxy.reports.locale import locale_language
from proxy.reports.report import Report
from proxy.web.pages.templating import asset, environment
from rolepacks.files import blaming


def write_renderings(report: Report, folder: Path) -> None:
    """Write report.html, report.md and the CSV files. Raises `InputError` if one cannot be written."""
    figures, language = digest(report), locale_language() or report.language
    style = asset("style.css")
    style_hash = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    page = environment(language).get_template("report/file.html")
    files = {
        "report.html": page.render(report=report, digest=figures, style=style, style_hash=style_hash),
        "report.md": markdown(report, figures, language),
        **sheets(report),
    }
    for name, text in files.items():
        with blaming(folder / name):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8", errors="replace", newline="")
