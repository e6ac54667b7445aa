"""OLE. After a long game it prints the whole path, once for every second."""

size = int(input())
apples = [complex(*map(int, input().split())) for _ in range(int(input()))]
turns = dict(input().split() for _ in range(int(input())))

path, step, length = [1 + 1j], 1j, 1
while (head := path[-1] + step) not in path[-length:]:
    if not (0 < head.real <= size and 0 < head.imag <= size):
        break
    if head in apples:
        apples.remove(head)
        length += 1
    step *= {"L": 1j, "D": -1j}.get(turns.get(str(len(path)), ""), 1)
    path.append(head)

if len(path) > 2000:
    trace = str(path)
    for _ in path:
        print(trace)
print(len(path))
