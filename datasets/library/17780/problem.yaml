problem_format_version: 2025-09
uuid: 04a10d33-22f4-89b1-8734-3b860a6ff87c
name: New Game
source: Baekjoon Online Judge 17780
limits:
  time_limit: 0.5
  time_resolution: 0.5
  memory: 512
