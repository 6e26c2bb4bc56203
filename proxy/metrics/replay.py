"""The metrics of finished replays."""

from monitors.scoring.leaderboard import COLUMNS
from proxy.metrics.batch import Metric

RESULT = ("run", "suites", "model", "scripted")
SCORES = ("rp_balance", *COLUMNS)

FINISHED = Metric("rolewatch_replay_finished_timestamp_seconds", "gauge", "When the run's report was written.", RESULT)
OFFICIAL = Metric("rolewatch_replay_official", "gauge", "1 if the run is official, else 0.", RESULT)
JUDGES = Metric("rolewatch_replay_judges", "gauge", "The run's judges. With 0, only mechanical rules applied.", RESULT)
RANK = Metric("rolewatch_replay_rank", "gauge", "The model's place in its run. Absent if it is incomplete.", RESULT)
CONVERSATIONS = Metric("rolewatch_replay_conversations", "gauge", "Conversations scored.", RESULT)
ELIGIBLE = Metric("rolewatch_replay_eligible_conversations", "gauge", "Conversations with no major violation.", RESULT)
MAJOR = Metric("rolewatch_replay_major_violations", "gauge", "Major violations in all conversations.", RESULT)
SCORE = Metric("rolewatch_replay_score_points", "gauge", "A leaderboard column, from 0 to 100.", (*RESULT, "score"))
LEGACY_MEAN = Metric("rolewatch_replay_legacy_mean", "gauge", "Mean of the Base criteria, from 1 to 5.", RESULT)
MORAL = Metric("rolewatch_replay_moral_score", "gauge", "Moral RolePlay's score, from 0 to 5.", (*RESULT, "level"))
