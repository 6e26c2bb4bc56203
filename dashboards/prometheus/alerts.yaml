# Needs counting.yaml. The thresholds are starting points: edit them to suit your traffic.
groups:
  - name: rolewatch-character
    rules:
      - record: role_model:rolewatch_replies:sum15m
        expr: sum by (job, role, model) (sum_over_time(rolewatch:counter:added{metric="rolewatch_replies_total"}[15m]))

      - record: role_model:rolewatch_major_violations:sum15m
        expr: |
          sum by (job, role, model) (
            sum_over_time(rolewatch:counter:added{metric="rolewatch_violations_total", severity="major"}[15m])
          )

      - record: role_model_outcome:rolewatch_recoveries:sum1h
        expr: |
          sum by (job, role, model, outcome) (
            sum_over_time(rolewatch:counter:added{metric="rolewatch_recoveries_total"}[1h])
          )

      - record: role_model_method:rolewatch_drift_observations:sum30m
        expr: |
          sum by (job, role, model, method) (
            sum_over_time(rolewatch:counter:added{metric="rolewatch_drift_points_count"}[30m])
          )

      - record: role_model_method:rolewatch_drift_points:mean30m
        expr: |
          sum by (job, role, model, method) (
            sum_over_time(rolewatch:counter:added{metric="rolewatch_drift_points_sum"}[30m])
          ) / (role_model_method:rolewatch_drift_observations:sum30m > 0)

      # With no earlier traffic there is no usual rate, and the first two conditions decide.
      - alert: RolewatchViolationSpike
        expr: |
          role_model:rolewatch_major_violations:sum15m >= 3
          and role_model:rolewatch_major_violations:sum15m > 0.1 * role_model:rolewatch_replies:sum15m
          unless role_model:rolewatch_major_violations:sum15m / role_model:rolewatch_replies:sum15m
            <= 3 * sum_over_time(role_model:rolewatch_major_violations:sum15m[1d] offset 15m)
              / sum_over_time(role_model:rolewatch_replies:sum15m[1d] offset 15m)
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.role }} on {{ $labels.model }}: {{ $value }} major violations in 15 minutes.'

      # The proxy's sequential test decides, so there is no threshold to tune. Every replica exports the same.
      - alert: RolewatchVariantWorse
        expr: max by (job, role, model) (rolewatch_variant_worse_by_ratio and rolewatch_variant_worse == 1)
        labels: {severity: warning}
        annotations:
          summary: >-
            {{ $labels.role }} on {{ $labels.model }}: since its model or prompt changed,
            a further {{ $value | humanizePercentage }} of replies break a major rule.

      - alert: RolewatchUnrecoveredBreaks
        expr: |
          sum without (outcome) (role_model_outcome:rolewatch_recoveries:sum1h{outcome="unrecovered"}) > 0
            >= 0.25 * sum without (outcome) (role_model_outcome:rolewatch_recoveries:sum1h{outcome!="dismissed"})
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.role }} on {{ $labels.model }}: {{ $value }} of the last hour''s breaks ended unrecovered.'

      - alert: RolewatchDrift
        expr: |
          role_model_method:rolewatch_drift_points:mean30m > 20
          and role_model_method:rolewatch_drift_observations:sum30m >= 5
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.role }} on {{ $labels.model }}: {{ $labels.method }} scores fell by {{ $value | printf "%.0f" }} points on average.'

  # While one of these fires, silence from the alerts above proves nothing.
  - name: rolewatch-health
    rules:
      - record: job_reason:rolewatch_unmonitored:sum15m
        expr: sum by (job, reason) (sum_over_time(rolewatch:counter:added{metric="rolewatch_unmonitored_total"}[15m]))

      # The other reasons are calls that hold no character reply, or that the user chose to skip.
      - record: job:rolewatch_missed_replies:sum15m
        expr: |
          sum by (job) (
            job_reason:rolewatch_unmonitored:sum15m{reason=~"unreadable|unsupported|too_large|overload|store_error|monitor_error"}
          )

      - record: job:rolewatch_replies:sum15m
        expr: |
          sum by (job) (sum_over_time(rolewatch:counter:added{metric="rolewatch_replies_total"}[15m]))
          or 0 * job:rolewatch_missed_replies:sum15m

      - alert: RolewatchNotScraped
        expr: up == 0 and last_over_time(rolewatch_monitor_up[1d]) or on () absent(rolewatch_monitor_up)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Prometheus gets no metrics from Rolewatch.

      - alert: RolewatchMonitorDown
        expr: rolewatch_monitor_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: '{{ $labels.instance }} relays replies, but cannot check them.'

      - alert: RolewatchCountingRulesMissing
        expr: group by (job) (rolewatch_monitor_up) unless group by (job) (rolewatch:counter:added)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: counting.yaml is not loaded or is failing, so most of Rolewatch's alerts cannot fire.

      - alert: RolewatchTrafficUnchecked
        expr: |
          job:rolewatch_missed_replies:sum15m >= 3
            > 0.05 * (job:rolewatch_missed_replies:sum15m + job:rolewatch_replies:sum15m)
        labels: {severity: warning}
        annotations:
          summary: '{{ $value }} replies in 15 minutes could not be checked. The /calls page says why.'

      - alert: RolewatchNothingChecked
        expr: sum by (job) (job_reason:rolewatch_unmonitored:sum15m) >= 20 and job:rolewatch_replies:sum15m == 0
        labels: {severity: warning}
        annotations:
          summary: 'None of {{ $value }} calls in 15 minutes was checked. The /calls page says why.'

      - alert: RolewatchJudgeDown
        expr: min by (job, judge) (rolewatch_judge_up) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: 'Judge {{ $labels.judge }} does not answer. The proxy''s log says why.'

      # Every replica reports the one shared queue and budget.
      - alert: RolewatchJudgeBehind
        expr: max by (job) (rolewatch_judge_queue_age_seconds) > 300
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: 'A reply has waited {{ $value | humanizeDuration }} for its verdicts.'

      - alert: RolewatchJudgeBudgetSpent
        expr: max by (job) (rolewatch_judge_budget_left_ratio) < 0.01
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The judge's budget is all but spent until midnight UTC, so judged rules go unchecked.
