problem_format_version: 2025-09
uuid: 282c7100-4a8f-8a4a-801f-88c538bad123
name: Snake
source: Baekjoon Online Judge 3190
limits:
  time_limit: 1.0
  memory: 128
