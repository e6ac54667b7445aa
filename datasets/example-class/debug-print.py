"""WA, with a hint. A debug print was left in."""

import sys
from collections import deque

words = iter(sys.stdin.read().split())
size = int(next(words))
apples = {(int(next(words)), int(next(words))) for _ in range(int(next(words)))}
turns: dict[int, str] = {}
for _ in range(int(next(words))):
    when = int(next(words))
    turns[when] = next(words)

snake = deque([(1, 1)])
down, right, second = 0, 1, 1
while True:
    head = (snake[-1][0] + down, snake[-1][1] + right)
    if min(head) < 1 or max(head) > size or head in snake:
        break
    snake.append(head)
    if head in apples:
        apples.remove(head)
    else:
        snake.popleft()
    if turn := turns.get(second):
        down, right = (right, -down) if turn == "D" else (-right, down)
    second += 1
print("length", len(snake))
print(second)
