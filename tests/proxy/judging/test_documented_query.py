import re
import subprocess
from pathlib import Path

import yaml

from monitors.judge.estimate import Stratum, estimate
from proxy.metrics import judge as metrics

DOC = Path(__file__).parents[3] / "docs" / "reference" / "judge.md"
SAMPLES = {
    "uneven_losses": {"suspect": Stratum(32, 8, 8, 4), "ordinary": Stratum(96, 96, 768, 24)},
    "one_stratum_unseen": {"suspect": Stratum(8, 8, 8, 2), "ordinary": Stratum(96, 0, 0, 0)},
}


def test_prometheus_gets_the_apis_rate_from_the_documented_query(program, tmp_path):
    query = re.search(r"```promql\n(.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)[1]
    series = [
        {"series": f'{metric.name}{{rule="{rule}",stratum="{kind}"}}', "values": f"0 {value}"}
        for rule, strata in SAMPLES.items()
        for kind, stratum in strata.items()
        for metric, value in (
            (metrics.WANTED_WEIGHT, stratum.wanted),
            (metrics.WEIGHT, stratum.weight),
            (metrics.VIOLATING_WEIGHT, stratum.violating),
        )
    ]
    rates = [{"labels": f'{{rule="{rule}"}}', "value": estimate(s.values()).rate} for rule, s in SAMPLES.items()]
    check = {"expr": query, "eval_time": "1m", "exp_samples": rates}
    path = tmp_path / "test.yaml"
    path.write_text(
        yaml.safe_dump({"tests": [{"interval": "1m", "input_series": series, "promql_expr_test": [check]}]})
    )
    result = subprocess.run([program("promtool"), "test", "rules", path], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
