"""See first-try.py."""

print(21)
