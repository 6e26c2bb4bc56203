"""Results in the forms that both the pages and the commands use: replay reports, and captured suites."""

REPORT_FILE = "report.json"
