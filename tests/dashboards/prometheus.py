"""A real Prometheus with the shipped configuration, sped up and pointed at local proxies."""

import math
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil
import yaml

from dashboards.generator.files import PROMETHEUS
from tests.support.processes import eventually


class Prometheus:
    def __init__(self, http):
        self.http = http

    def ask(self, query):
        """The answer's values, each under its label values in the order of their names."""
        response = self.http.post("/api/v1/query", data={"query": query})
        assert response.is_success, response.text
        rows = response.json()["data"]["result"]
        answer = {tuple(value for _, value in sorted(row["metric"].items())): float(row["value"][1]) for row in rows}
        assert all(map(math.isfinite, answer.values())), query
        return answer

    def rules(self):
        return [rule for group in self.http.get("/api/v1/rules").json()["data"]["groups"] for rule in group["rules"]]

    def is_ready(self):
        with suppress(httpx.TransportError):
            return self.http.get("/-/ready").is_success


@contextmanager
def scraping(program, folder, urls_by_job):
    config = yaml.safe_load((PROMETHEUS / "prometheus.yaml").read_text(encoding="utf-8"))
    config["global"] = dict.fromkeys(config["global"], "1s")
    config["rule_files"] = [str(PROMETHEUS / name) for name in config["rule_files"]]
    config["scrape_configs"] = [
        config["scrape_configs"][0] | {"job_name": job, "static_configs": [{"targets": [url.removeprefix("http://")]}]}
        for job, url in urls_by_job.items()
    ]
    (folder / "prometheus.yaml").write_text(yaml.safe_dump(config), encoding="utf-8")
    flags = ["--config.file=prometheus.yaml", "--storage.tsdb.path=tsdb", "--web.listen-address=127.0.0.1:0"]
    with psutil.Popen([program, *flags], cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            (listener,) = eventually(lambda: [each for each in process.net_connections() if each.status == "LISTEN"])
            with httpx.Client(base_url=f"http://127.0.0.1:{listener.laddr.port}", timeout=60, trust_env=False) as http:
                prometheus = Prometheus(http)
                eventually(prometheus.is_ready)
                yield prometheus
        finally:
            process.kill()
