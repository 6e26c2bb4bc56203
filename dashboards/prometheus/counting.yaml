# Written by `python -m dashboards.generator`. The order of the rules matters.
#
# increase() misses what a series holds when it is first scraped, such as a violation in a role's first reply, and a
# restart after which a counter climbs back to its old value. rolewatch:counter:added holds what each counter gained
# since the last evaluation, so that sum_over_time() of it misses neither.
groups:
  - name: rolewatch-counting
    rules:
      - record: rolewatch:process:seen
        expr: count_values without () ("started", rolewatch_start_time_seconds)

      # Each counter, labelled with its process's start. Only the latest scrape's samples are taken: when Prometheus
      # restarts too, those of the old process linger for five minutes.
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_guard_interventions_total}
        expr: |
          (rolewatch_guard_interventions_total and timestamp(rolewatch_guard_interventions_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_guard_discarded_total}
        expr: |
          (rolewatch_guard_discarded_total and timestamp(rolewatch_guard_discarded_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_guard_failures_total}
        expr: |
          (rolewatch_guard_failures_total and timestamp(rolewatch_guard_failures_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_eligible_total}
        expr: |
          (rolewatch_judge_eligible_total and timestamp(rolewatch_judge_eligible_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_verdicts_total}
        expr: |
          (rolewatch_judge_verdicts_total and timestamp(rolewatch_judge_verdicts_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_wanted_weight_total}
        expr: |
          (rolewatch_judge_wanted_weight_total and timestamp(rolewatch_judge_wanted_weight_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_weight_total}
        expr: |
          (rolewatch_judge_weight_total and timestamp(rolewatch_judge_weight_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_squared_weight_total}
        expr: |
          (rolewatch_judge_squared_weight_total and timestamp(rolewatch_judge_squared_weight_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_violating_weight_total}
        expr: |
          (rolewatch_judge_violating_weight_total and timestamp(rolewatch_judge_violating_weight_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_replies_total}
        expr: |
          (rolewatch_judge_replies_total and timestamp(rolewatch_judge_replies_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_calls_total}
        expr: |
          (rolewatch_judge_calls_total and timestamp(rolewatch_judge_calls_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_call_seconds_bucket}
        expr: |
          (rolewatch_judge_call_seconds_bucket and timestamp(rolewatch_judge_call_seconds_bucket) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_call_seconds_sum}
        expr: |
          (rolewatch_judge_call_seconds_sum and timestamp(rolewatch_judge_call_seconds_sum) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_call_seconds_count}
        expr: |
          (rolewatch_judge_call_seconds_count and timestamp(rolewatch_judge_call_seconds_count) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_tokens_total}
        expr: |
          (rolewatch_judge_tokens_total and timestamp(rolewatch_judge_tokens_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_token_details_total}
        expr: |
          (rolewatch_judge_token_details_total and timestamp(rolewatch_judge_token_details_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_readings_total}
        expr: |
          (rolewatch_judge_readings_total and timestamp(rolewatch_judge_readings_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_cost_total}
        expr: |
          (rolewatch_judge_cost_total and timestamp(rolewatch_judge_cost_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_votes_total}
        expr: |
          (rolewatch_judge_votes_total and timestamp(rolewatch_judge_votes_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_judge_panels_total}
        expr: |
          (rolewatch_judge_panels_total and timestamp(rolewatch_judge_panels_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_replies_total}
        expr: |
          (rolewatch_replies_total and timestamp(rolewatch_replies_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_violations_total}
        expr: |
          (rolewatch_violations_total and timestamp(rolewatch_violations_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_attempts_total}
        expr: |
          (rolewatch_attempts_total and timestamp(rolewatch_attempts_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_breaks_total}
        expr: |
          (rolewatch_breaks_total and timestamp(rolewatch_breaks_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_recoveries_total}
        expr: |
          (rolewatch_recoveries_total and timestamp(rolewatch_recoveries_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_recovery_turns_bucket}
        expr: |
          (rolewatch_recovery_turns_bucket and timestamp(rolewatch_recovery_turns_bucket) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_recovery_turns_sum}
        expr: |
          (rolewatch_recovery_turns_sum and timestamp(rolewatch_recovery_turns_sum) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_recovery_turns_count}
        expr: |
          (rolewatch_recovery_turns_count and timestamp(rolewatch_recovery_turns_count) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_drift_points_bucket}
        expr: |
          (rolewatch_drift_points_bucket and timestamp(rolewatch_drift_points_bucket) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_drift_points_sum}
        expr: |
          (rolewatch_drift_points_sum and timestamp(rolewatch_drift_points_sum) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_drift_points_count}
        expr: |
          (rolewatch_drift_points_count and timestamp(rolewatch_drift_points_count) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_unmonitored_total}
        expr: |
          (rolewatch_unmonitored_total and timestamp(rolewatch_unmonitored_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_checks_total}
        expr: |
          (rolewatch_checks_total and timestamp(rolewatch_checks_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_rule_errors_total}
        expr: |
          (rolewatch_rule_errors_total and timestamp(rolewatch_rule_errors_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_local_model_replies_total}
        expr: |
          (rolewatch_local_model_replies_total and timestamp(rolewatch_local_model_replies_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_first_byte_seconds_bucket}
        expr: |
          (rolewatch_first_byte_seconds_bucket and timestamp(rolewatch_first_byte_seconds_bucket) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_first_byte_seconds_sum}
        expr: |
          (rolewatch_first_byte_seconds_sum and timestamp(rolewatch_first_byte_seconds_sum) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_first_byte_seconds_count}
        expr: |
          (rolewatch_first_byte_seconds_count and timestamp(rolewatch_first_byte_seconds_count) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_alerts_total}
        expr: |
          (rolewatch_alerts_total and timestamp(rolewatch_alerts_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_monitor_restarts_total}
        expr: |
          (rolewatch_monitor_restarts_total and timestamp(rolewatch_monitor_restarts_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_otel_events_total}
        expr: |
          (rolewatch_otel_events_total and timestamp(rolewatch_otel_events_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_shadow_calls_total}
        expr: |
          (rolewatch_shadow_calls_total and timestamp(rolewatch_shadow_calls_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_shadow_skipped_total}
        expr: |
          (rolewatch_shadow_skipped_total and timestamp(rolewatch_shadow_skipped_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_shadow_call_seconds_bucket}
        expr: |
          (rolewatch_shadow_call_seconds_bucket and timestamp(rolewatch_shadow_call_seconds_bucket) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_shadow_call_seconds_sum}
        expr: |
          (rolewatch_shadow_call_seconds_sum and timestamp(rolewatch_shadow_call_seconds_sum) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_shadow_call_seconds_count}
        expr: |
          (rolewatch_shadow_call_seconds_count and timestamp(rolewatch_shadow_call_seconds_count) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_shadow_tokens_total}
        expr: |
          (rolewatch_shadow_tokens_total and timestamp(rolewatch_shadow_tokens_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_shadow_cost_total}
        expr: |
          (rolewatch_shadow_cost_total and timestamp(rolewatch_shadow_cost_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_tokens_total}
        expr: |
          (rolewatch_tokens_total and timestamp(rolewatch_tokens_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_cached_input_total}
        expr: |
          (rolewatch_cached_input_total and timestamp(rolewatch_cached_input_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)
      - record: rolewatch:counter:total
        labels: {metric: rolewatch_usage_calls_total}
        expr: |
          (rolewatch_usage_calls_total and timestamp(rolewatch_usage_calls_total) >= on (job, instance) group_left timestamp(rolewatch_start_time_seconds))
          * on (job, instance) group_left (started) count_values without () ("started", rolewatch_start_time_seconds)

      # A series with no earlier sample counts whole, unless its process is old and has been out of sight for so long
      # that the series may have been counted before.
      - record: rolewatch:counter:added
        expr: |
          sum without (started) (
            rolewatch:counter:total - last_over_time(rolewatch:counter:total[3600s] offset 1ms)
            or rolewatch:counter:total and on (job, instance, started) (
              last_over_time(rolewatch:process:seen[3600s] offset 1ms)
              or rolewatch:process:seen and on (job, instance) time() - rolewatch_start_time_seconds < 3600
            )
          )
