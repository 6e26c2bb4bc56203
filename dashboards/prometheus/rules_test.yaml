# promtool test rules rules_test.yaml
# A sample a minute. `_` is a minute with none, and `stale` is how Prometheus marks a series that a scrape lacked.
rule_files: [counting.yaml, alerts.yaml]
group_eval_order: [rolewatch-counting, rolewatch-character, rolewatch-health]
evaluation_interval: 1m

tests:
  - name: every increment counts once
    interval: 1m
    input_series:
      - {series: 'rolewatch_start_time_seconds{instance="born above 0"}', values: 0x8}
      - {series: 'rolewatch_breaks_total{instance="born above 0"}', values: _ _ _ 1 1 1 3 3 3}
      - {series: 'rolewatch_start_time_seconds{instance="before the first scrape"}', values: -600x8}
      - {series: 'rolewatch_breaks_total{instance="before the first scrape"}', values: 4x8}
      - {series: 'rolewatch_start_time_seconds{instance="restart between scrapes"}', values: 0x3 200x4}
      - {series: 'rolewatch_breaks_total{instance="restart between scrapes"}', values: 1x8}
      - {series: 'rolewatch_start_time_seconds{instance="born again later"}', values: 0 0 stale 150x5}
      - {series: 'rolewatch_breaks_total{instance="born again later"}', values: 2 2 stale _ _ _ 3 3 3}
      - {series: 'rolewatch_start_time_seconds{instance="failed scrapes"}', values: 0 0 stale _ _ 0x3}
      - {series: 'rolewatch_breaks_total{instance="failed scrapes"}', values: 5 5 stale _ _ 6x3}
      - {series: 'rolewatch_start_time_seconds{instance="Prometheus restarts too"}', values: 0 0 _ 150x5}
      - {series: 'rolewatch_breaks_total{instance="Prometheus restarts too"}', values: 7 7}
      - {series: 'rolewatch_start_time_seconds{instance="old process, old counts"}', values: -86400x8}
      - {series: 'rolewatch_breaks_total{instance="old process, old counts"}', values: 900x4 901x3}
      - {series: 'rolewatch_start_time_seconds{instance="old process, new series"}', values: -86400x8}
      - {series: 'rolewatch_breaks_total{instance="old process, new series"}', values: _ _ _ 2x5}
    promql_expr_test:
      - expr: sum by (instance) (sum_over_time(rolewatch:counter:added{metric="rolewatch_breaks_total"}[1h]))
        eval_time: 8m
        exp_samples:
          - {labels: '{instance="born above 0"}', value: 3}
          - {labels: '{instance="before the first scrape"}', value: 4}
          - {labels: '{instance="restart between scrapes"}', value: 2}
          - {labels: '{instance="born again later"}', value: 5}
          - {labels: '{instance="failed scrapes"}', value: 6}
          - {labels: '{instance="Prometheus restarts too"}', value: 7}
          - {labels: '{instance="old process, old counts"}', value: 1}
          - {labels: '{instance="old process, new series"}', value: 2}

  - name: nothing counts twice after a long time out of sight
    interval: 1m
    input_series:
      - {series: rolewatch_start_time_seconds, values: 0 0 stale _x65 0x3}
      - {series: rolewatch_breaks_total, values: 5 5 stale _x65 5 5 6 6}
    promql_expr_test:
      - expr: sum(sum_over_time(rolewatch:counter:added[1d]))
        eval_time: 71m
        exp_samples: [{labels: '{}', value: 6}]

  - name: a spike is many major violations, and more than usual
    interval: 1m
    input_series:
      - {series: rolewatch_start_time_seconds, values: 0x60}
      - {series: 'rolewatch_replies_total{role="new", model="m"}', values: _x39 3x21}
      - {series: 'rolewatch_violations_total{role="new", model="m", severity="major"}', values: _x39 3x21}
      - {series: 'rolewatch_replies_total{role="worse", model="m"}', values: 0+1x60}
      - {series: 'rolewatch_violations_total{role="worse", model="m", severity="major"}', values: 0x38 5x21}
      - {series: 'rolewatch_replies_total{role="as bad as ever", model="m"}', values: 0+2x60}
      - {series: 'rolewatch_violations_total{role="as bad as ever", model="m", severity="major"}', values: 0+1x60}
      - {series: 'rolewatch_replies_total{role="busy", model="m"}', values: 0+100x60}
      - {series: 'rolewatch_violations_total{role="busy", model="m", severity="major"}', values: 0x38 5x21}
      - {series: 'rolewatch_replies_total{role="few", model="m"}', values: _x39 2x21}
      - {series: 'rolewatch_violations_total{role="few", model="m", severity="major"}', values: _x39 2x21}
      - {series: 'rolewatch_violations_total{role="few", model="m", severity="minor"}', values: _x39 9x21}
    alert_rule_test:
      - alertname: RolewatchViolationSpike
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, role: new, model: m}
            exp_annotations: {summary: 'new on m: 3 major violations in 15 minutes.'}
          - exp_labels: {severity: warning, role: worse, model: m}
            exp_annotations: {summary: 'worse on m: 5 major violations in 15 minutes.'}
      - {alertname: RolewatchViolationSpike, eval_time: 60m}

  - name: a worse variant is one alert from two replicas, until it is replaced
    interval: 1m
    input_series:
      - {series: 'rolewatch_variant_worse{role="ナギ", model="m", instance="a"}', values: 1 1 0}
      - {series: 'rolewatch_variant_worse{role="ナギ", model="m", instance="b"}', values: 1 1 0}
      - {series: 'rolewatch_variant_worse_by_ratio{role="ナギ", model="m", instance="a"}', values: 0.25 0.25 0}
      - {series: 'rolewatch_variant_worse_by_ratio{role="ナギ", model="m", instance="b"}', values: 0.25 0.25 0}
    alert_rule_test:
      - alertname: RolewatchVariantWorse
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: warning, role: ナギ, model: m}
            exp_annotations:
              summary: 'ナギ on m: since its model or prompt changed, a further 25% of replies break a major rule.'
      - {alertname: RolewatchVariantWorse, eval_time: 2m}

  - name: unrecovered breaks and drift, from the first scrape on
    interval: 1m
    input_series:
      - {series: rolewatch_start_time_seconds, values: 0x10}
      - {series: 'rolewatch_recoveries_total{role="ナギ", model="m", outcome="unrecovered"}', values: 1x10}
      - {series: 'rolewatch_recoveries_total{role="ナギ", model="m", outcome="dismissed"}', values: 9x10}
      - {series: 'rolewatch_recoveries_total{role="mostly", model="m", outcome="unrecovered"}', values: 1x10}
      - {series: 'rolewatch_recoveries_total{role="mostly", model="m", outcome="recovered"}', values: 9x10}
      - {series: 'rolewatch_recoveries_total{role="steady", model="m", outcome="unrecovered"}', values: 0x10}
      - {series: 'rolewatch_drift_points_sum{role="ナギ", model="m", method="judge"}', values: 200x10}
      - {series: 'rolewatch_drift_points_count{role="ナギ", model="m", method="judge"}', values: 5x10}
      - {series: 'rolewatch_drift_points_sum{role="one slip", model="m", method="judge"}', values: 100x10}
      - {series: 'rolewatch_drift_points_count{role="one slip", model="m", method="judge"}', values: 1x10}
      - {series: 'rolewatch_drift_points_sum{role="steady", model="m", method="judge"}', values: 100x10}
      - {series: 'rolewatch_drift_points_count{role="steady", model="m", method="judge"}', values: 50x10}
    alert_rule_test:
      - alertname: RolewatchUnrecoveredBreaks
        eval_time: 1m
        exp_alerts:
          - exp_labels: {severity: warning, role: ナギ, model: m}
            exp_annotations: {summary: "ナギ on m: 1 of the last hour's breaks ended unrecovered."}
      - alertname: RolewatchDrift
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, role: ナギ, model: m, method: judge}
            exp_annotations: {summary: 'ナギ on m: judge scores fell by 40 points on average.'}

  - name: traffic that goes unchecked, but not an app's chores
    interval: 1m
    input_series:
      - {series: 'rolewatch_start_time_seconds{job="overloaded"}', values: 0x2}
      - {series: 'rolewatch_replies_total{job="overloaded"}', values: 50x2}
      - {series: 'rolewatch_unmonitored_total{job="overloaded", reason="overload"}', values: 0 10 10}
      - {series: 'rolewatch_start_time_seconds{job="never read"}', values: 0x2}
      - {series: 'rolewatch_unmonitored_total{job="never read", reason="unreadable"}', values: 3x2}
      - {series: 'rolewatch_start_time_seconds{job="chores"}', values: 0x2}
      - {series: 'rolewatch_replies_total{job="chores"}', values: 100x2}
      - {series: 'rolewatch_unmonitored_total{job="chores", reason="utility"}', values: 100x2}
      - {series: 'rolewatch_unmonitored_total{job="chores", reason="too_large"}', values: 3x2}
      - {series: 'rolewatch_start_time_seconds{job="all skipped"}', values: 0x2}
      - {series: 'rolewatch_unmonitored_total{job="all skipped", reason="skipped"}', values: 25x2}
      - {series: 'rolewatch_unmonitored_total{job="all skipped", reason="overload"}', values: 0x2}
    alert_rule_test:
      - alertname: RolewatchTrafficUnchecked
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: warning, job: overloaded}
            exp_annotations: {summary: 10 replies in 15 minutes could not be checked. The /calls page says why.}
          - exp_labels: {severity: warning, job: never read}
            exp_annotations: {summary: 3 replies in 15 minutes could not be checked. The /calls page says why.}
      - alertname: RolewatchNothingChecked
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: warning, job: all skipped}
            exp_annotations: {summary: None of 25 calls in 15 minutes was checked. The /calls page says why.}

  - name: a judge in trouble alerts once for all replicas
    interval: 1m
    input_series:
      - {series: 'rolewatch_judge_up{instance="a", judge="owl"}', values: 1 0x9}
      - {series: 'rolewatch_judge_up{instance="b", judge="owl"}', values: 1 0x9}
      - {series: 'rolewatch_judge_up{instance="a", judge="blinks"}', values: 1 0 0 1x7}
      - {series: 'rolewatch_judge_queue_age_seconds{instance="a"}', values: 200 600x9}
      - {series: 'rolewatch_judge_queue_age_seconds{instance="b"}', values: 200 600x9}
      - {series: 'rolewatch_judge_budget_left_ratio{instance="a"}', values: 0.5 0x9}
      - {series: 'rolewatch_judge_budget_left_ratio{instance="b"}', values: 0.5 0x9}
    alert_rule_test:
      - {alertname: RolewatchJudgeDown, eval_time: 5m}
      - {alertname: RolewatchJudgeBehind, eval_time: 5m}
      - {alertname: RolewatchJudgeBudgetSpent, eval_time: 5m}
      - alertname: RolewatchJudgeDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning, judge: owl}
            exp_annotations: {summary: Judge owl does not answer. The proxy's log says why.}
      - alertname: RolewatchJudgeBehind
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: A reply has waited 10m 0s for its verdicts.}
      - alertname: RolewatchJudgeBudgetSpent
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The judge's budget is all but spent until midnight UTC, so judged rules go unchecked.

  - name: a replica that is gone or cannot check, but not somebody else's target
    interval: 1m
    input_series:
      - {series: 'up{instance="gone"}', values: 1 0x9}
      - {series: 'rolewatch_monitor_up{instance="gone"}', values: 1 stale}
      - {series: 'up{instance="stalled"}', values: 1x10}
      - {series: 'rolewatch_monitor_up{instance="stalled"}', values: 1 0x9}
      - {series: 'rolewatch_start_time_seconds{instance="stalled"}', values: 0x10}
      - {series: 'rolewatch_monitor_restarts_total{instance="stalled"}', values: 0x10}
      - {series: 'up{instance="printer"}', values: 0x10}
    alert_rule_test:
      - alertname: RolewatchNotScraped
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, instance: gone}
            exp_annotations: {summary: Prometheus gets no metrics from Rolewatch.}
      - alertname: RolewatchMonitorDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, instance: stalled}
            exp_annotations: {summary: 'stalled relays replies, but cannot check them.'}
      - {alertname: RolewatchCountingRulesMissing, eval_time: 8m}

  - name: no data at all is not all good
    interval: 1m
    input_series:
      - {series: 'up{instance="printer"}', values: 1x5}
    alert_rule_test:
      - alertname: RolewatchNotScraped
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: Prometheus gets no metrics from Rolewatch.}

  - name: nor is a proxy whose counters are not being recorded
    interval: 1m
    input_series:
      - {series: rolewatch_monitor_up, values: 1x8}
    alert_rule_test:
      - alertname: RolewatchCountingRulesMissing
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: counting.yaml is not loaded or is failing, so most of Rolewatch's alerts cannot fire.
