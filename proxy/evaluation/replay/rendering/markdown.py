"""The report as Markdown, for a pull request or a CI job's summary."""

import re

from proxy.reports.figures import ReportFigures
from proxy.reports.report import Report
from proxy.web.pages.templating import Language, text_environment


def markdown(report: Report, digest: ReportFigures, language: Language) -> str:
    template = text_environment(language).get_template("report/report.md")
    text = template.render(report=report, digest=digest, code=code, cell=cell)
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def code(text: object) -> str:
    """Text as a code span on one line, in which no tag, link, image or @mention has any effect."""
    line = " ".join("".join(each if each.isprintable() else " " for each in str(text)).split())
    if not line:
        return ""
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def cell(text: object) -> str:
    """In a table even a code span ends at a bar. Renderers disagree on a backslash before one, so part the two."""
    return code(text).replace("\\|", "\\ |").replace("|", "\\|")
