"""RE, with a hint. It reads a file that only its author has."""

with open("input.txt", encoding="utf-8") as file:
    rows = [line.split() for line in file]
side, count = int(rows[0][0]), int(rows[1][0])
food = {(int(y), int(x)) for y, x in rows[2 : 2 + count]}
bends = {int(when): 1 if way == "D" else 3 for when, way in rows[3 + count :]}

body, facing, clock = [(1, 1)], 0, 0
while len(set(body)) == len(body) and all(0 < part <= side for part in body[0]):
    if clock > 0 and body[0] not in food:
        body.pop()
    food.discard(body[0])
    facing = (facing + bends.get(clock, 0)) % 4
    body.insert(0, (body[0][0] + (0, 1, 0, -1)[facing], body[0][1] + (1, 0, -1, 0)[facing]))
    clock += 1
print(clock)
